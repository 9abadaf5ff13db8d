"""The faults that a catalog model meets only at the input size for which it was published."""

from collections.abc import Sequence
from dataclasses import replace

from compat.judge.answers import NotApplicable, Unanswered
from compat.judge.calls.faults import may_be_rounding
from compat.judge.calls.sites import calls_to_replay
from compat.judge.evidence import RecordCalls, ReplayCalls, ReplayOwnValues
from compat.judge.findings import Found
from compat.judge.model.confirm import is_again, is_cleared, note_unchecked
from compat.judge.model.inquiry import Inquiry, Suspect
from compat.judge.model.verdict import Examined
from compat.protocol.calls import Call, Phase
from compat.protocol.recipe import Recipe
from compat.results.schema import Kind


def published_size(inquiry: Inquiry, recipe: Recipe | None, known: Sequence[Suspect]) -> Examined:
    """The `known` suspects are those of the small size, which have had their own answer."""
    if recipe is None:
        return NotApplicable("the catalog knows no published size for it")
    training, inquiry = inquiry.training, replace(inquiry, unanswered=[])
    if recipe.shapes[0] == training.setup.shape:
        return []
    if isinstance(outline := inquiry.evidence[RecordCalls(recipe)], Unanswered):
        lost = outline.exhausted or outline.lost
        return Unanswered(f"at its published size, {outline.reason}") if lost else NotApplicable(outline.reason)
    trained = {site.api for site in outline.sites if site.phase is Phase.TRAIN}
    # A call that the image's size does not reach would differ only in the outline's tiny batch, which nobody trains on.
    made = {_for_any_batch(site.call, training.setup.recipe.batch) for site in training.sites if site.call}
    sites = [
        site
        for site in calls_to_replay(outline.sites)
        if site.call and _for_any_batch(site.call, outline.setup.recipe.batch) not in made
        if site.phase is Phase.TRAIN or (site.phase is Phase.EVAL and site.api not in trained)
    ]
    replays = inquiry.evidence[ReplayCalls(tuple(site.call for site in sites if site.call))]
    old = {each.found.finding.id for each in known}
    assert training.candidate is not None
    declined = {name for stage in training.candidate.single.stages for name in stage.declined}
    new = [
        each
        for each in inquiry.suspects(zip(sites, replays, strict=True))
        if each.found.finding.id not in old
        and each.fault.matters(each.site.discarded)
        and not (each.fault.stop and (each.site.guarded or each.site.api in declined))
    ]
    found = _confirmed(inquiry, recipe, new) if new else []
    return found if found or not inquiry.unanswered else Unanswered(f"at its published size, {inquiry.unanswered[0]}")


def _for_any_batch(call: Call, batch: int) -> str:
    shapes = [(-1, *each.shape[1:]) if each.shape[:1] == (batch,) else each.shape for each in call.operands]
    operands = tuple(replace(each, shape=shape) for each, shape in zip(call.operands, shapes, strict=True))
    return replace(call, operands=operands).key


def _confirmed(inquiry: Inquiry, recipe: Recipe, suspects: Sequence[Suspect]) -> list[Found]:
    """Returns those that show on the model's own values at that size too, or that cannot be cleared."""
    real = inquiry.evidence[RecordCalls(recipe, real=True)]
    apis = tuple(sorted({each.site.api for each in suspects}))
    own = real if isinstance(real, Unanswered) else inquiry.evidence[ReplayOwnValues(real.setup, apis, explain=False)]
    confirmed = []
    for suspect in suspects:
        tried = [
            (site, one.written)
            for site, one in (() if isinstance(own, Unanswered) else own)
            if site.api == suspect.site.api
        ]
        faults = (fault for site, one in tried for fault in one.faults if is_again(suspect, site, fault))
        # The rounding of a long sum is no fault, on whichever values it shows.
        stands = not may_be_rounding(suspect.fault) and not is_cleared(inquiry, suspect, [one for _, one in tried])
        if stands or not all(map(may_be_rounding, faults)):
            confirmed.append(suspect.found)
        elif suspect.fault.kind is Kind.ABORTS:
            note_unchecked(inquiry, suspect, [one for _, one in tried])
    return confirmed
