"""Whether a checkpoint of the model holds the same keys, and whether what it holds arrives."""

from collections.abc import Sequence

from compat.judge.answers import NotApplicable, Unanswered
from compat.judge.evidence import ShowCheckpoint, StateFault
from compat.judge.findings import Found, new_finding
from compat.judge.model import features
from compat.judge.model.inquiry import Inquiry
from compat.judge.model.verdict import Examined
from compat.protocol.operator_traits import IDLE_COUNTER, LOAD_STATE, SAVE_STATE
from compat.results.schema import Aspect, Kind, Symptom


def checkpoints(inquiry: Inquiry) -> Examined:
    reference, candidate = inquiry.training.last_passes
    expected, actual = reference.grown.checkpoint, candidate.grown.checkpoint
    if expected is None or actual is None:
        # The checkpoint is made on the way to the step on grown weights.
        grown = inquiry.training.judgement.answers[Aspect.GROWN_WEIGHTS]
        is_the_models = expected is None and isinstance(grown, NotApplicable)
        return NotApplicable(grown.reason) if is_the_models else Unanswered(grown.reason or "no checkpoint was made")
    found = []
    for on_reference, mine, theirs in ((True, expected, actual), (False, actual, expected)):
        if names := _only_in(mine.keys, theirs.keys):
            found.append(_other_keys(inquiry, names, on_reference))
    for fault, api, names in (
        (StateFault.NOT_SAVED, SAVE_STATE, _only_in(actual.not_saved, expected.not_saved)),
        (StateFault.NOT_LOADED, LOAD_STATE, _only_in(actual.not_loaded, expected.not_loaded)),
    ):
        if names:
            counts = all(name.endswith(IDLE_COUNTER) for name in names)
            trained = any(name in reference.train.weights for name in names)
            symptom = Symptom.LOST_WRITE if fault is StateFault.NOT_LOADED else Symptom.VALUES
            where, script = _shown(inquiry, names, fault)
            message, triggers = (
                f"{_some(names)} {fault.value}",
                ["parameters" if trained else "counters" if counts else "buffers"],
            )
            shown = inquiry.with_row(
                Found(new_finding(api, Kind.WRONG_STATE, message, symptom, triggers, where=where), script)
            )
            inquiry.tables.add([shown])
            found += [] if counts else [shown]
    return found


def _other_keys(inquiry: Inquiry, names: Sequence[str], on_reference: bool) -> Found:
    where, script = _shown(inquiry, names, StateFault.KEYS, on_reference)
    if script is None and (feature := features.feature_at_fault(inquiry, features.reduced(inquiry))):
        return feature
    message = f"{_some(names)} {'not among its keys' if on_reference else 'among its keys, but should not be'}"
    symptom = Symptom.ABSENT if on_reference else Symptom.EXTRA_WRITE
    finding = new_finding(SAVE_STATE, Kind.WRONG_STATE, message, symptom, [names[0].rpartition(".")[2]], where=where)
    return inquiry.with_row(Found(finding, script))


def _shown(
    inquiry: Inquiry, names: Sequence[str], fault: StateFault, on_reference: bool = True
) -> tuple[str, str | None]:
    """Where the model uses the module that holds one of the tensors, and a reproducer."""
    if owner := next(filter(None, map(inquiry.construction_of, names)), None):
        site, call, key = owner
        return site.place, inquiry.evidence[ShowCheckpoint(call, fault, key, on_reference)]
    key = "table" if on_reference else "scratch"
    return "", inquiry.evidence[ShowCheckpoint(None, fault, key, on_reference)]


def _only_in(names: Sequence[str], others: Sequence[str]) -> list[str]:
    known = set(others)
    return [name for name in names if name not in known]


def _some(names: Sequence[str]) -> str:
    return f"{names[0]} and {len(names) - 1} more are" if names[1:] else f"{names[0]} is"
