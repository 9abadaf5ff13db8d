"""The settings that two runs must share before their results can be merged or compared."""

from collections.abc import Mapping

from compat.results.schema import BuildInfo, Header


def describe(side: BuildInfo) -> str:
    return f"{side.framework} {side.version}"


def settings(header: Header) -> dict[str, str]:
    """What a verdict depends on, apart from the candidate and its flags, by the name that a user knows."""
    return {
        "command": header.command,
        "device": header.device,
        # The builds of one release (+cpu, +cu130) compute the same.
        "reference": describe(header.reference).partition("+")[0],
        "seed": str(header.seed),
        "steps": str(header.steps),
        "batch": str(header.batch or "default"),
        "input": header.input or "default",
        **{f"limit {name}": f"{value:g}" for name, value in sorted(header.limits.items())},
        **{name: version.partition("+")[0] for name, version in sorted(header.libraries.items())},
    }


def differences(one: Mapping[str, str], other: Mapping[str, str]) -> str:
    """Empty where they agree. A library that only one of the runs used is no difference."""
    return ", ".join(
        f"{name} ({value} and {other[name]})" for name, value in one.items() if other.get(name, value) != value
    )
