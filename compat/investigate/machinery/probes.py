"""The cases in `models/machinery/`, which ask what no single call of an operator shows."""

from dataclasses import replace
from functools import cache
from string import Template

import msgspec

from compat.catalog.data import FOLDER
from compat.investigate.calls.replay import Replayer
from compat.investigate.machinery.programs import Program, tried
from compat.investigate.reproducers import reproduce
from compat.judge.facts import Tried
from compat.protocol.stops import missing
from compat.results.schema import Kind


class Probe(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    api: str
    case: str
    """It becomes the trigger in a finding's id."""
    what: str
    code: str
    affects: tuple[str, ...] = ()
    """What a script would see differ first."""
    use: str = ""
    """A script that uses this meets it too, although it does not name the API."""
    each: tuple[str | dict[str, str], ...] = ("",)
    """It stands for one probe with each of these as `$each`, or with each table's values as `$key`."""
    libraries: tuple[str, ...] = ("",)
    """The same for `$library`."""


@cache
def all_probes() -> tuple[Probe, ...]:
    files = sorted((FOLDER / "machinery").glob("*.toml"))
    tables = (msgspec.toml.decode(file.read_bytes(), type=dict[str, list[Probe]]) for file in files)
    return tuple(
        _filled(probe, {"library": library} | (values if isinstance(values, dict) else {"each": values}))
        for table in tables
        for probe in table["probe"]
        for values in probe.each
        for library in probe.libraries
    )


def _filled(probe: Probe, values: dict[str, str]) -> Probe:
    texts = {field: Template(getattr(probe, field)).substitute(values) for field in ("api", "case", "what", "code")}
    return msgspec.structs.replace(probe, **texts)


def machinery_names() -> set[str]:
    return {probe.api for probe in all_probes()}


def run_probes(replayer: Replayer, apis: tuple[str, ...]) -> tuple[Tried, ...]:
    results, known = [], replayer.known.probes
    for probe in (probe for probe in all_probes() if probe.api in apis or (probe.use and probe.use in apis)):
        result = known.get((probe.api, probe.code)) or _run(replayer, probe)
        if not result.unanswered:
            known[probe.api, probe.code] = result
        results.append(result)
    return tuple(results)


def _run(replayer: Replayer, probe: Probe) -> Tried:
    is_frameworks = probe.api.startswith(("torch.", "copy."))
    result = tried(replayer.sides, probe.api, (probe.case,), probe.what, Program(probe.code.strip()), is_frameworks)
    if result.stops and result.kind is not Kind.MISSING and probe.api.startswith("torch."):
        names_it = any(part in result.message.rpartition("Error: ")[2] for part in probe.api.split(".")[1:])
        script = reproduce.for_missing(replayer, probe.api) if result.error == "AttributeError" and names_it else None
        result = Tried(probe.api, (), Kind.MISSING, missing(probe.api).message, script) if script else result
    return replace(result, affects=probe.affects, use=probe.use)
