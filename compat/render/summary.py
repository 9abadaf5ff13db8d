"""What stands above the tables: the answer, and the conditions under which it holds."""

from collections.abc import Iterable, Sequence

from compat.render.recheck import recheck_headline
from compat.render.text import count, number, plain, some
from compat.render.within import coverage
from compat.render.zoo import FLOWVISION, MANY_MODELS, shares, suites, with_shims
from compat.results.merge import passed
from compat.results.outcomes import FAULTS, fails, main_verdicts, noun, operator_verdicts, outcomes, unfinished
from compat.results.schema import ModelRow, Run, Verdict
from compat.results.settings import describe, flags_text, short_build

_OLDER_METHODS = {
    1: "These results are from compat 0.1.0, whose pass did not cover initial weights, dropout masks or saturation.",
    2: "These results are from compat 0.2.0, whose pass did not cover eval after training or accumulated gradients.",
}


def headline(run: Run) -> str:
    if run.recheck:
        return recheck_headline(run, run.recheck)
    verdicts = list(main_verdicts(run).values())
    passing, whole = verdicts.count(Verdict.PASS), count(max(len(verdicts), len(run.run.planned)), noun(run))
    if run.run.command == "ops":
        passing, whole = _documented(run, run.run.planned)
    counted: Sequence[ModelRow] = () if run.run.within else run.models
    own = [model.verdict for model in suites(run).get(FLOWVISION, ())]
    if MANY_MODELS < len(own) < len(verdicts) and set(own) != {Verdict.PASS} and not unfinished(run):
        passing, whole = own.count(Verdict.PASS), f"{FLOWVISION}'s {count(len(own), 'model')}"
        counted = suites(run)[FLOWVISION]
    untrained = run.run.within.untrained if run.run.within else ()
    if untrained:
        passing, whole = verdicts.count(Verdict.PASS), count(max(len(verdicts), len(run.run.planned)), "trained model")
    passes = f"{passing:,} of {whole} pass{'es' * whole.startswith('1 ')}"
    if run.run.swept:
        passing, whole = _documented(run, run.run.swept)
        passes += f", and {passing:,} of {whole},"
    checks = {s.check or s.name for s, o in outcomes(run).items() if (s.check or s.kind == "check") and fails(s, o)}
    though = ", but these checks fail" if set(verdicts) == {Verdict.PASS} else "; failed checks"
    failed = f"{though}: {some(sorted(checks), 5)}" if checks else ""
    shims = " with shims" * run.run.shims
    if len(counted) > MANY_MODELS and any(model.with_shims for model in counted):
        failed = f" ({with_shims(counted).count(Verdict.PASS):,} with shims){failed}"
    word = "Unfinished" if unfinished(run) else "Pass" if passed(run) else "Fail"
    rest = f"; {len(untrained):,} more not trained" * bool(untrained)
    return plain(f"{word}: {passes} on {describe(run.run.candidate)}{shims}{failed}{rest}")


def _documented(run: Run, planned: Iterable[str]) -> tuple[int, str]:
    """Returns how many operators pass, and of how many, without those that PyTorch does not document."""
    verdicts, left_out = operator_verdicts(run), {row.api for row in run.operators if not row.documented}
    names = {*planned, *verdicts} - left_out or left_out
    noun = "documented operator" if left_out and names != left_out else "operator"
    return sum(verdicts.get(name) is Verdict.PASS for name in names), count(len(names), noun)


def older_method(run: Run) -> str:
    """Returns an empty text unless the run's passes say less than today's would."""
    return _OLDER_METHODS.get(run.run.first_format, "") * bool(run.models)


def tally(verdicts: Iterable[Verdict]) -> str:
    return ", ".join(f"{amount:,} {verdict.value}" for verdict, amount in reversed(shares(verdicts))) or "none"


def conditions(run: Run) -> dict[str, str]:
    header = run.run
    settings = {"seed": header.seed, "batch": header.batch, "input": header.input}
    if header.command != "ops":
        settings["steps"] = header.steps
    silent = sum(finding.kind.silent for finding in run.findings)
    float32 = [model.name for model in run.models if model.precision == "float32"]
    shimmed = [model.with_shims.verdict for model in run.models if model.with_shims and model.verdict in FAULTS]
    used = [row.as_used for row in run.operators if row.as_used]
    lines = {
        "Unfinished": unfinished(run),
        "Coverage": coverage(run),
        "Candidate": describe(header.candidate),
        "Build": short_build(header.candidate),
        "Reference": ", ".join([describe(header.reference), *(f"{n} {v}" for n, v in header.libraries.items())]),
        "Device": header.device + (f" ({header.device_note})" if header.device_note else ""),
        "Settings": ", ".join(f"{name} {value}" for name, value in settings.items() if value is not None),
        "Limits": "; ".join(f"{name}: {number(value)}" for name, value in header.limits.items()),
        "Flags": flags_text(header.flags) or "none",
        "Checks": ", ".join(header.checks),
        "Shards": f"{', '.join(map(str, header.shards))} of {header.shard_count}" if header.shard_count > 1 else "",
        "Started": f"{header.started}, took {number(header.seconds)} s" if header.started else "",
        "Models": tally(model.verdict for model in run.models) if run.models else "",
        "Those that fail, with shims": tally(shimmed) if shimmed else "",
        "Operators": tally(operator_verdicts(run).values()),
        "Operators as used": tally(used) if used else "",
        "Findings": f"{len(run.findings):,}" + (f", {silent:,} of them silent wrong numbers" if silent else ""),
        "Judged in float32": some(float32),
    }
    return {label: plain(line) for label, line in lines.items() if line}
