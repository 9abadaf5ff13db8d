"""The runs of one script that its verdict rests on."""

from dataclasses import dataclass, replace
from functools import cached_property

from compat.judge.answers import Unanswered
from compat.judge.calls.sites import signatures
from compat.judge.evidence import Evidence, RunScript
from compat.judge.numbers.passes import describe
from compat.judge.script import differences
from compat.judge.script.differences import Difference
from compat.protocol import limits
from compat.protocol.recipe import Recipe
from compat.protocol.script_run import ScriptRun, ScriptSetup, Seen
from compat.protocol.stops import Stop, StopReason


@dataclass(frozen=True)
class Runs:
    evidence: Evidence
    setup: ScriptSetup
    """For a further run in the precision that gives the verdict."""
    reference: ScriptRun
    candidate: ScriptRun
    """These two are in that precision."""
    recorded: ScriptRun
    as_written: ScriptRun
    """The reference and the candidate in float32."""
    rounded: ScriptRun
    """The reference with other rounding than `recorded`."""

    def again(self, on_candidate: bool, **changes: object) -> ScriptRun:
        setup = replace(self.setup, signatures=signatures(self.recorded.sites) if on_candidate else {})
        return _run(self.evidence, replace(setup, **changes), on_candidate)  # type: ignore[arg-type]

    @property
    def is_exact(self) -> bool:
        return self.setup.precision == "float64"

    @cached_property
    def narrow_differences(self) -> list[Difference]:
        return differences.in_float32(self.recorded, self.as_written, self.rounded, is_alone=not self.is_exact)

    @cached_property
    def differences(self) -> list[Difference]:
        return differences.in_float64(self.reference, self.candidate) if self.is_exact else self.narrow_differences

    @property
    def stops(self) -> list[Stop]:
        """What ended the candidate's run comes first, and then what was crossed on the way."""
        return [*filter(None, [self.as_written.stop]), *self.as_written.crossed]


def run_both(evidence: Evidence, recipe: Recipe, fresh_draws: bool = False) -> Runs | tuple[Unanswered, str]:
    """Where the reference cannot train, it returns why, and what the script printed."""
    setup, leading = _leading(evidence, ScriptSetup(recipe, leads=True, fresh_draws=fresh_draws))
    if why := _no_training(leading):
        return why, leading.output
    # A run that goes another way must still come to an end.
    most = len(leading.events) if leading.was_stopped else 2 * len(leading.events) + 1
    setup = replace(setup, leads=False, most_events=most)
    single = replace(setup, precision="float32")
    recorded = _run(evidence, replace(single, record_calls=True))
    if why := _no_training(recorded):
        return why, recorded.output
    known = signatures(recorded.sites)
    as_written = _run(evidence, replace(single, signatures=known), True)
    if setup.precision == "float64":
        is_hopeless = as_written.stop and not as_written.events
        exact = as_written if is_hopeless else _run(evidence, replace(setup, signatures=known), True)
        lacks_float64 = exact.stop and (exact.stop.error or exact.stop.reason is StopReason.NO_KERNEL)
        if as_written.stop or not lacks_float64:
            return Runs(evidence, setup, leading, exact, recorded, as_written, leading)
        return Runs(evidence, single, recorded, as_written, recorded, as_written, leading)
    rounded = _run(evidence, replace(single, jitter=limits.FLOAT32_ROUNDING))
    return Runs(evidence, single, recorded, as_written, recorded, as_written, rounded)


def _run(evidence: Evidence, setup: ScriptSetup, on_candidate: bool = False) -> ScriptRun:
    return evidence[RunScript(setup, on_candidate)]


def _leading(evidence: Evidence, first: ScriptSetup) -> tuple[ScriptSetup, ScriptRun]:
    """A script may fail only in float64, or only on a pass that was cut short."""
    for whole_passes in (False, True):
        for precision in ("float64", "float32"):
            setup = replace(first, precision=precision, whole_passes=whole_passes)
            run = _run(evidence, setup)
            if not run.stop or run.stop.error in ("", "SystemExit", "EOFError"):
                break
        is_cut = run.cut_passes or run.cut_batches
        if not is_cut or not _no_training(run) or (run.stop and run.stop.exhausted):
            break
    return setup, run


def _no_training(run: ScriptRun) -> Unanswered | None:
    if (stop := run.stop) is None:
        if run.of(Seen.LOSS, Seen.UPDATES):
            return None
        ending = "was stopped before it trained" if run.was_stopped else "never trains"
        return Unanswered(f"the script {ending}: it calls no backward() and no optimizer's step()", not run.was_stopped)
    place = f" at {stop.where}" if stop.where else ""
    if stop.reason is StopReason.TIME:
        return Unanswered(f"on the reference, the script hangs or is too slow: it {describe(stop)}", exhausted=True)
    if stop.error == "EOFError":
        return Unanswered(f"the script waits for input{place}, and compat gives it none", rejected=True)
    if stop.error == "SystemExit":
        said = run.output.strip().rpartition("\n")[2][:300]
        return Unanswered(
            f"on the reference, the script exits with an error{place}: {stop.message}. {said}".strip(), True
        )
    return Unanswered(f"on the reference, the script {describe(stop)}", not stop.exhausted, stop.exhausted)
