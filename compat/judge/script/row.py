"""One script's rows, from the evidence about it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from compat.catalog import Entry
from compat.judge import findings, unanswered
from compat.judge.answers import Agrees, Answer, Differs, NotApplicable, Unanswered, stored, verdict_of, worst
from compat.judge.calls.tables import Tables
from compat.judge.evidence import Evidence, ListSupplied
from compat.judge.findings import Found
from compat.judge.model.inquiry import Casework
from compat.judge.model.verdict import answer_of, named
from compat.judge.numbers.passes import describe
from compat.judge.script.causes import OF_OPTIMIZERS, Causes
from compat.judge.script.differences import Difference, LateRate, apart, in_float64, late_rates, repeats_in
from compat.judge.script.rates import rate_curves
from compat.judge.script.runs import Runs, run_both
from compat.protocol import limits
from compat.protocol.script_run import ScriptRun, Seen
from compat.protocol.stops import StopReason
from compat.results.job import JobResult
from compat.results.schema import SCRIPT_ASPECTS, Aspect, ModelRow, Verdict

_SEEN_BY = {
    Aspect.DATA: ((Seen.SHUFFLE, Seen.BATCH), "it takes no batch from a DataLoader"),
    Aspect.LOSSES: ((Seen.OUTPUT, Seen.LOSS), "it calls no backward()"),
    Aspect.GRADIENTS: ((Seen.GRADIENTS,), "no optimizer is given gradients"),
    Aspect.UPDATES: ((Seen.UPDATES,), "it uses no optimizer"),
    Aspect.SCHEDULE: ((Seen.RATES,), "it uses no optimizer"),
    Aspect.BUFFERS: ((Seen.BUFFERS,), "its models have none"),
    Aspect.VALIDATION: ((Seen.VALIDATION,), "it came to none in the part that was run"),
    Aspect.CHECKPOINTS: ((Seen.SAVED,), "it came to no state_dict() in the part that was run"),
    Aspect.READINGS: ((Seen.READING,), "it reads no number out of a tensor"),
}
_OF_EVAL = (Aspect.VALIDATION,)


def script_result(evidence: Evidence, entry: Entry) -> JobResult:
    """Raises `Needed` with the next experiment, until the evidence is enough."""
    if isinstance(runs := run_both(evidence, entry.recipe), tuple):
        return _untrained(entry, *runs)
    case, shown = Casework(evidence, Tables()), runs
    causes = Causes(case, runs)
    stop = runs.as_written.stop
    if not (stop and stop.reason is StopReason.TIME):  # Its calls would hang one after the other.
        causes.replay()
    if repeats := _of_repeats(causes):
        # They change every number after them, and would hide any other fault.
        fresh = run_both(evidence, entry.recipe, fresh_draws=True)
        causes.runs = runs = runs if isinstance(fresh, tuple) else fresh
    late = [] if any(one.is_course for one in runs.differences) else _late(runs)
    differing, unsteady = _without_excuses(runs, runs.differences)
    narrow = runs.narrow_differences if runs.is_exact and not (differing or unsteady) else []
    loud, silent = causes.blockers(late), _silent(causes, differing, narrow, late)
    answers = _answers(runs, differing, narrow, late, unsteady)
    examined = {
        Aspect.RANDOM_DRAWS: [*repeats, *causes.of_draws()],
        Aspect.INITIAL_WEIGHTS: causes.of_starts(),
        Aspect.CALLS: causes.of_calls(),
    }
    answers |= {aspect: answer_of(found) if found else _so_far(runs) for aspect, found in examined.items()}
    if (why := causes.open_of_workers) and not examined[Aspect.RANDOM_DRAWS]:
        answers[Aspect.RANDOM_DRAWS] = Unanswered(f"its loader's worker processes were not judged: {why}")
    if case.unanswered and not examined[Aspect.CALLS]:
        answers[Aspect.CALLS] = Unanswered(case.unanswered[0])
    blamed = {one.finding.id: one for group in (loud, silent, *examined.values()) for one in group}
    answers[Aspect.AS_WRITTEN] = Differs(named(loud, False), blocks=True) if loud else _as_written(runs)
    case.tables.add(blamed.values())
    operators = tuple(sorted({row.api for row in case.tables.rows}))
    case.tables.add(findings.supplied(*pair) for pair in evidence[ListSupplied()].items())
    row = _row(entry, shown, answers, list(blamed.values()))
    first = next(iter([*shown.differences[: bool(repeats)], *differing, *narrow]), None)
    curve = _alone(runs, differing) if row.verdict is Verdict.WRONG and not repeats else shown.candidate
    row = replace(
        row,
        divergence=str(first) if first else next((f"at {one.schedule.where}: {one.text}" for one in late), ""),
        operators=operators,
        lines={id: tuple(causes.lines[id]) for id in sorted(blamed) if causes.lines.get(id)},
        candidate_losses=_losses(curve),
        loss_delta=_largest(shown.reference, curve, Seen.LOSS),
    )
    logs = {entry.name: runs.as_written.output} if runs.as_written.stop else {}
    return replace(case.tables.result(), models=(row,), logs=logs)


def _untrained(entry: Entry, why: Unanswered, output: str) -> JobResult:
    row = replace(unanswered.model_row(entry, why.reason), verdict=verdict_of(why))
    return JobResult((row,), logs={entry.name: output} if output else {})


def _of_repeats(causes: Causes) -> list[Found]:
    if not (differing := causes.runs.differences):
        return []
    shuffles = [one for one in differing[:1] if one.event.seen is Seen.SHUFFLE and not one.is_course]
    return causes.of_repeats() + [found for one in shuffles for found in causes.of_numbers(one, "", True)]


def _late(runs: Runs) -> list[LateRate]:
    return list(late_rates(runs.reference.schedules, runs.candidate.schedules))


def _without_excuses(runs: Runs, differing: Sequence[Difference]) -> tuple[list[Difference], Unanswered | None]:
    """Leaves out what the reference does not repeat either, and says so unless it is only a number that is read."""
    if not differing or differing[0].event.seen in (Seen.RATES, Seen.SHUFFLE):
        return list(differing), None
    most = differing[-1 if differing[0].event.seen is Seen.READING else 0].index + 1
    control = runs.again(False, jitter=limits.TIE_JITTER[runs.setup.precision], most_events=most)
    # In float32, the control's own rounding moves every number a little.
    own = [one for one in in_float64(runs.reference, control) if runs.is_exact or one.delta > limits.GROSS]
    for index, difference in enumerate(differing):
        if difference.index >= most or not repeats_in(own, difference):
            return list(differing[index:]), None
        if difference.event.seen is not Seen.READING or difference.is_course:
            why = "the script does not repeat its own numbers on the reference, so some of its randomness is not shared"
            return [], Unanswered(f"{why}; {difference}")
    return [], None


def _silent(causes: Causes, differing: list[Difference], narrow: list[Difference], late: list[LateRate]) -> list[Found]:
    """The anchors undo a wrong update, so what differs besides it has a cause of its own."""
    found, late = [], [rate for rate in late if rate.delta is not None]
    for precision, differences in ((causes.runs.setup.precision, differing), ("float32", narrow)):
        of_optimizer = [one for one in differences if one.event.seen in OF_OPTIMIZERS and not one.is_course]
        other = next((one for one in differences if one not in of_optimizer), None)
        first = next((one for one in of_optimizer if other is None or one.index < other.index), None)
        first = first or next((one for one in of_optimizer if one.event.seen is Seen.RATES), None)
        is_late = bool(late) and differences is differing
        if other:
            found += causes.of_numbers(other, precision, must_name_one=not first or other.index < first.index)
        if first or is_late:
            found += causes.of_optimizers(first, late, must_name_one=not found)
    return found


def _so_far(runs: Runs) -> Agrees | Unanswered:
    if stop := runs.candidate.stop or runs.as_written.stop:
        return Unanswered(f"on the candidate, the script {describe(stop)}")
    if any(one.is_course for one in runs.differences):
        return Unanswered("the script took another course")
    return Agrees()


def _as_written(runs: Runs) -> Answer:
    if (stop := runs.as_written.stop) is None:
        return Agrees()
    is_open = stop.exhausted or stop.reason is StopReason.PYTHON
    return _so_far(runs) if is_open else Differs(f"it {describe(stop)}", blocks=True)


def _answers(
    runs: Runs, differing: list[Difference], narrow: list[Difference], late: list[LateRate], unsteady: Unanswered | None
) -> dict[Aspect, Answer]:
    def first_of(differences: Iterable[Difference]) -> Answer:
        return next((Differs(str(one)) for one in differences), unsteady or _so_far(runs))

    answers: dict[Aspect, Answer] = {}
    for aspect, (seen, reason) in _SEEN_BY.items():
        own = first_of(one for one in differing if one.event.seen in seen and not one.is_course)
        answers[aspect] = own if runs.reference.of(*seen) else NotApplicable(reason)
    if late and not isinstance(answers[Aspect.SCHEDULE], Differs):
        answers[Aspect.SCHEDULE] = Differs(late[0].text, blocks=late[0].delta is None)
    elif len(runs.reference.schedules) > len(runs.candidate.schedules) and answers[Aspect.SCHEDULE] == Agrees():
        answers[Aspect.SCHEDULE] = Unanswered("the candidate's schedule could not be followed to its end")
    answers[Aspect.COURSE] = first_of(one for one in differing if one.is_course)
    answers[Aspect.FLOAT32] = first_of(narrow)
    if differing:
        answers[Aspect.FLOAT32] = Unanswered("its numbers differ already")
    return answers


def _row(entry: Entry, runs: Runs, answers: dict[Aspect, Answer], causes: list[Found]) -> ModelRow:
    assert answers.keys() == set(SCRIPT_ASPECTS), "an aspect that nobody answered would count as a pass"
    verdict = verdict_of(worst(answers.values()))
    numbers = verdict_of(worst(answer for aspect, answer in answers.items() if aspect is not Aspect.AS_WRITTEN))
    numbers = Verdict.BLOCKED if runs.as_written.stop and numbers is Verdict.INCONCLUSIVE else numbers
    cause = "" if verdict is Verdict.PASS else worst(answers.values()).reason
    batches, validation = runs.reference.of(Seen.BATCH), answers[Aspect.VALIDATION]
    shapes = [value.shape for batch in batches[:1] for value in batch.values.values()]
    return ModelRow(
        entry.name,
        verdict,
        tuple(sorted(found.finding.id for found in causes)),
        source=entry.origin,
        input="x".join(map(str, shapes[0])) if shapes else "",
        train=verdict_of(worst(answer for aspect, answer in answers.items() if aspect not in _OF_EVAL)),
        eval=None if isinstance(validation, NotApplicable) else verdict_of(validation),
        precision=runs.setup.precision,
        gradient_delta=_largest(runs.reference, runs.candidate, Seen.GRADIENTS),
        cause=named(causes, verdict is Verdict.WRONG)
        if causes and verdict in (Verdict.WRONG, Verdict.BLOCKED)
        else cause,
        bridged=numbers if verdict is Verdict.BLOCKED else None,
        reference_losses=_losses(runs.reference),
        aspects={aspect: stored(answers[aspect]) for aspect in SCRIPT_ASPECTS},
        loader=runs.as_written.loader,
        extent=_extent(runs.reference),
        rates=tuple(rate_curves(runs.reference, runs.candidate)),
    )


def _largest(reference: ScriptRun, candidate: ScriptRun, seen: Seen) -> float | None:
    pairs = zip(reference.of(seen), candidate.of(seen), strict=False)
    return max((apart(expected, actual.values, as_one=True)[0] for expected, actual in pairs), default=None)


def _alone(runs: Runs, differing: Sequence[Difference]) -> ScriptRun:
    """Returns a run whose losses are those that a user would see, and not those of the anchored weights."""
    drifts = any(one.event.seen in (*OF_OPTIMIZERS, Seen.GRADIENTS) for one in differing)
    return runs.again(True, own_weights=True) if drifts else runs.candidate


def _losses(run: ScriptRun) -> tuple[float | None, ...]:
    losses = [value for event in run.of(Seen.LOSS) for value in event.values.values()]
    return tuple(None if loss.non_finite else float(np.mean(loss.values)) for loss in losses)


def _extent(run: ScriptRun) -> str:
    steps = len(run.of(Seen.LOSS)) or len(run.of(Seen.UPDATES))
    if not (run.was_stopped or run.cut_passes or run.cut_batches):
        return f"ran to its end, in {steps:,} step{'s' * (steps != 1)}"
    whole = f" of about {run.whole_steps:,}" * (run.whole_steps > steps)
    parts = [f"ran {steps:,} step{'s' * (steps != 1)}{whole}"]
    parts += [f"{run.cut_passes:,} passes over its data were cut short"] * bool(run.cut_passes)
    parts += [f"batches were cut to {run.cut_batches:,} samples"] * bool(run.cut_batches)
    lengths = [one.taken + len(one.rates) // (8 * one.groups) + 1 for one in run.schedules if one.rates]
    return "; ".join([*parts, *(f"its schedule was followed for {length:,} steps" for length in lengths)])
