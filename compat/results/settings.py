"""The settings that two runs must share before their results can be merged or compared."""

import shlex
from collections.abc import Mapping

from compat.protocol.digests import digest
from compat.results.privacy import is_whole
from compat.results.schema import BuildInfo, Header, same_form


def describe(side: BuildInfo) -> str:
    return f"{side.framework} {side.version}"


def short_build(side: BuildInfo) -> str:
    return side.build[:12]


def flags_text(flags: Mapping[str, str]) -> str:
    return " ".join(f"{name}={value}" for name, value in sorted(flags.items()))


def repeatable_flags(header: Header) -> dict[str, str]:
    """Returns those that were stored whole, except for PYTHONPATH, which names that run's own build."""
    flags = header.flags.items()
    return {name: value for name, value in flags if name != "PYTHONPATH" and is_whole(value)}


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
        "weights": "pretrained" if header.pretrained else "default",
        "shims": "on" if header.shims else "off",
        "input": header.input or "default",
        **{f"limit {name}": f"{value:g}" for name, value in sorted(header.limits.items())},
        **{name: version.partition("+")[0] for name, version in sorted(header.libraries.items())},
    }


def options_for(wanted: Mapping[str, str], present: Mapping[str, str]) -> str:
    """Returns the options that give a run the `wanted` settings in place of the `present` ones, where options can."""
    options = []
    for name, value in wanted.items():
        if present.get(name, value) == value or name == "command" or name.startswith("limit ") or value == "default":
            continue
        if name == "reference":
            options += ["--reference", value.replace(" ", "==")]
        elif name == "shims":
            options += ["--shims"] * (value == "on")
        elif name == "weights":
            options += ["--pretrained"]
        elif name in ("device", "seed", "steps", "batch", "input"):
            options += [f"--{name}", value]
        else:
            options += ["--with", f"{name}=={value}"]
    return shlex.join(options)


def mismatch(one: Header, other: Header) -> str:
    """What keeps their rows from standing in one table; empty where nothing does."""
    # Format 1 gave one wheel another digest on each machine, and shards run on several.
    unknown_builds = all(header.migrated and header.shard_count > 1 for header in (one, other))
    names = one.flags.keys() | other.flags.keys()
    flags = {name for name in names if one.flags.get(name) != other.flags.get(name)}

    def terms(header: Header) -> dict[str, str]:
        return {
            "candidate": describe(header.candidate),
            "candidate's build": "" if unknown_builds else header.candidate.build or "unknown",
            "format": str(header.first_format),
            "checks": ",".join(sorted(header.checks)) or "none",
            "the choice of --within": _choice(header),
            "flags": " ".join(f"{k}={v}" for k, v in sorted(header.flags.items()) if k in flags) or "none",
            **({"shard count": str(header.shard_count)} if header.shard_count > 1 else {}),
            **({"the list that the shards were cut from": header.whole} if header.whole else {}),
            **settings(header),
        }

    return differences(terms(one), terms(other))


def _choice(header: Header) -> str:
    if (within := header.within) is None:
        return "none"
    return f"{within.seconds:g} s, {within.checked_calls} calls, {digest(within.untrained)[:6]}"


def redefined(one: Header, other: Header) -> list[str]:
    """The models, as `one` spells them, of which `other` has another definition."""
    theirs = {same_form(name): digest for name, digest in other.definitions.items()}
    return sorted(
        name for name, digest in one.definitions.items() if is_redefined(digest, theirs.get(same_form(name), ""))
    )


def is_redefined(one: str, other: str) -> bool:
    """A definition is extended once its model has run, so one may be the beginning of the other. Empty is unknown."""
    first, second = sorted((one, other))
    return bool(first) and second != first and not second.startswith(f"{first}+")


def differences(one: Mapping[str, str], other: Mapping[str, str]) -> str:
    """Empty where they agree. A library that only one of the runs used is no difference."""
    return ", ".join(
        f"{name} ({value} and {other[name]})" for name, value in one.items() if other.get(name, value) != value
    )
