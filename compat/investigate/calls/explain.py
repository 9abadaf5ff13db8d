"""From one call to its faults, each with its triggers and an example."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from compat.investigate.calls.replay import Replayer
from compat.investigate.calls.shrink import miniature
from compat.investigate.calls.triggers import DTYPES, EXTREMES, find_triggers, index_kind
from compat.investigate.reproducers import reproduce
from compat.investigate.variations import Variation
from compat.investigate.variations.variation import INFINITY, NAN
from compat.judge.calls.faults import Fault
from compat.judge.calls.tables import ANY_FUNCTION
from compat.judge.facts import CallEvidence, Comparison, Explained
from compat.protocol import respelling
from compat.protocol.calls import HALVES, Call, Form
from compat.results.schema import Kind, Reach, Symptom


def examine_all(replayer: Replayer, calls: Iterable[Call], other_spellings: bool) -> Iterator[CallEvidence]:
    """Of calls that differ only in their numbers, the first is also tried in its other spellings."""
    forms = set()
    for call in calls:
        yield examine(replayer, call, other_spellings=other_spellings and form_of(call) not in forms)
        forms.add(form_of(call))


def examine(
    replayer: Replayer, call: Call, reach: Reach = Reach.ORDINARY, other_spellings: bool = False, brief: bool = False
) -> CallEvidence:
    """With `brief`, one float32 trial is enough unless it differs."""
    key, exhausted = (call.key, reach, other_spellings), replayer.exhausted
    if (evidence := replayer.known.evidence.get(key)) is not None:
        return evidence
    small = None if (smaller := miniature(call)) is None else examine(replayer, smaller, reach, other_spellings)
    if small and small.working.unanswered:
        small = None
    # At full size the whole model has been through float64; what is left to check there is float32.
    evidence = _compared(
        replayer, call, brief or small is not None, partial(_explain, replayer, reach=reach, small=small)
    )
    evidence, working = replace(evidence, miniature=small), evidence.working
    if other_spellings and small is None and reach is Reach.ORDINARY and working.runs:
        evidence = _with_other_spellings(replayer, evidence)
    if replayer.exhausted == exhausted and not call.has_own_values and not brief:
        replayer.known.evidence[key] = evidence
    return evidence


def examine_variation(
    replayer: Replayer, variation: Variation, parent: CallEvidence, reach: Reach, brief: bool
) -> CallEvidence:
    """A fault that the call had before it was varied needs no second explanation."""

    def explain(call: Call, fault: Fault) -> list[Explained]:
        own = (each for each in parent.explained if each.call == parent.working.call)
        if inherited := [each for each in own if _occasion(each.fault) == _occasion(fault)]:
            return [replace(each, call=call, fault=fault) for each in inherited]
        if variation.spelling:
            return [explained_by(replayer, Comparison(call, (fault,)), fault, [variation.spelling], Reach.SPELLING)]
        return _explain(replayer, call, fault, reach, varied=True)

    return _compared(replayer, variation.call, brief, explain)


def _occasion(fault: Fault) -> tuple[object, ...]:
    return fault.sort, fault.section, fault.trial.precision, fault.trial.extreme


def _compared(
    replayer: Replayer, call: Call, brief: bool, explain: Callable[[Call, Fault], list[Explained]]
) -> CallEvidence:
    written = working = replayer.compare(call, brief)
    if written.faults and written.faults[0].stop:
        working = replayer.working_spelling(written, written.faults[0], brief)
    comparisons = [written] if working is written else [written, working]
    explained = (each for one in comparisons for fault in one.faults for each in explain(one.call, fault))
    return CallEvidence(written, working, tuple(explained))


def explained_by(
    replayer: Replayer, shown: Comparison, fault: Fault, triggers: Sequence[str], reach: Reach, api: str = ""
) -> Explained:
    """`shown` is the plainest call that has the fault. Its reproducer serves every call with the same triggers."""
    call, api, own = shown.call, api or shown.call.api, shown.fault_like(fault)
    assert own is not None
    key = api, fault.sort, tuple(triggers), reach, call.second_order, call.in_graph
    if key not in replayer.known.examples:
        replayer.known.examples[key] = reproduce.for_call(replayer, call, own)
    return Explained(call, fault, api, tuple(triggers), reach, replayer.known.examples[key])


def form_of(call: Call) -> tuple[object, ...]:
    """The same for calls that differ only in their numbers."""
    pattern = re.sub(r"-?\d[\d.e-]*", "", str(call.arguments))
    operands = tuple((len(each.shape), each.dtype) for each in call.operands)
    return call.api, pattern, frozenset(respelling.idle_options(call)), operands


def _explain(
    replayer: Replayer, call: Call, fault: Fault, reach: Reach, small: CallEvidence | None = None, varied: bool = False
) -> list[Explained]:
    if fault.stop and fault.kind is Kind.MISSING:
        return [explained_by(replayer, Comparison(call, (fault,)), fault, (), Reach.ORDINARY, fault.stop.api)]

    def fails(other: Call) -> bool | None:
        comparison = replayer.compare_for(other, fault)
        shown[other.key] = comparison
        if comparison.fault_like(fault):
            return True
        # Behind a wrong output, no gradient or write is judged.
        behind = fault.kind in (Kind.WRONG_GRADIENT, Kind.WRONG_STATE)
        return (
            None if comparison.unanswered or (behind and any(f.spoils_the_rest for f in comparison.faults)) else False
        )

    shown = {call.key: Comparison(call, (fault,))}
    if small and (alike := _as_in_miniature(call, fault, small)):
        # A search at full size is costly. The miniature's triggers hold if the call works without them.
        options = {name for each in alike for name in each.triggers} & set(respelling.options(call))
        if not options or (rest := respelling.without(call, options)) is None or not fails(rest):
            return [replace(each, call=call, fault=fault) for each in alike]
    if reach is Reach.ORDINARY and fault.trial.precision == "float64" and (fault.incidental or fault.stop):
        reach = Reach.FLOAT64
    circumstances = {
        # On a small tensor, a write may by chance leave every value as it was.
        "size": fault.kind.silent
        and fault.symptom is not Symptom.LOST_WRITE
        and small is not None
        and not _as_in_miniature(call, fault, small),
        EXTREMES: fault.kind.silent and fault.trial.extreme,
        "float32": fault.kind.silent and fault.only_float32 and _has_float64(fault),
        "float64": reach is Reach.FLOAT64,
    }
    extra = [name for name, holds in circumstances.items() if holds] + index_kind(call) * fault.kind.silent
    if fault.kind.silent and reach is Reach.EDGE and not all(each.size for each in call.operands):
        # It returns what was in memory, so what seems to trigger it would be chance.
        return [explained_by(replayer, shown[call.key], fault, (), reach)]
    explained = []
    for triggers, plain in find_triggers(call, fault.kind, fails, varied):
        triggers, api, own_reach = tuple(dict.fromkeys((*triggers, *extra))), "", reach
        if fault.kind is Kind.SIGNATURE and triggers == ("out",):
            # Like the first argument's name, it differs nearly everywhere.
            api, own_reach = ANY_FUNCTION, Reach.SPELLING
        elif reach is Reach.ORDINARY and varied and {NAN, INFINITY} & set(triggers):
            own_reach = Reach.NOT_FINITE
        elif varied and reach is Reach.ORDINARY and set(triggers) & (set(HALVES) if fault.kind.silent else DTYPES):
            own_reach = Reach.OTHER_DTYPE
        explained.append(replace(explained_by(replayer, shown[plain.key], fault, triggers, own_reach, api), call=call))
    return explained


def _has_float64(fault: Fault) -> bool:
    """Whether only numbers that float64 gets right are wrong, as against a dtype or a call without a float64 trial."""
    return fault.expected.other is not None and not fault.incidental


def _as_in_miniature(call: Call, fault: Fault, small: CallEvidence) -> list[Explained]:
    spelling = len(call.arguments.positional), call.arguments.keywords.keys()
    return [
        each
        for each in small.explained
        if (each.fault.sort, each.fault.section) == (fault.sort, fault.section)
        and each.reach is not Reach.FLOAT64
        and each.reach is not Reach.SPELLING
        and not each.fault.trial.extreme
        and (len(each.call.arguments.positional), each.call.arguments.keywords.keys()) == spelling
    ]


def _with_other_spellings(replayer: Replayer, evidence: CallEvidence) -> CallEvidence:
    call, known = evidence.working.call, {fault.kind for fault in evidence.working.faults}
    explained, tried = list(evidence.explained), []
    for shorter in respelling.with_defaults_left_out(call):
        tried.append(replayer.compare(shorter, brief=True))
        for fault in tried[-1].faults:
            explained += _explain(replayer, shorter, fault, Reach.SPELLING) if fault.kind not in known else []
    for name, other in respelling.by_keyword(call):
        tried.append(replayer.compare(other, brief=True))
        if new := next((fault for fault in tried[-1].faults if fault.kind not in known), None):
            first = call.form is Form.FUNCTION and not other.arguments.positional and new.stop is not None
            trigger, api = ("first-argument", ANY_FUNCTION) if first else (name, call.api)
            explained.append(explained_by(replayer, tried[-1], new, [trigger], Reach.SPELLING, api))
            break  # An earlier argument cannot go by keyword unless this one does.
    answered = tuple(each.call for each in tried if not each.unanswered)
    return replace(evidence, explained=tuple(explained), spellings=answered)
