"""The faults that a catalog model meets only at the input size for which it was published."""

from collections.abc import Sequence
from dataclasses import replace

from compat.judge.evidence import RecordCalls, ReplayCalls, ReplayOwnValues
from compat.judge.facts import Unanswered
from compat.judge.findings import Found
from compat.judge.inquiry import Inquiry, Suspect
from compat.judge.sites import calls_to_replay
from compat.judge.wrong_numbers import may_be_rounding
from compat.protocol.calls import Call, Phase
from compat.protocol.recipe import Recipe


def published_faults(inquiry: Inquiry, recipe: Recipe, known: Sequence[Suspect]) -> list[Found] | Unanswered:
    """`known` are what the small size has shown, and has had its own answer for."""
    training = inquiry.training
    if recipe.shapes[0] == training.setup.shape:
        return []
    if isinstance(outline := inquiry.evidence[RecordCalls(recipe)], Unanswered):
        return outline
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
    return _confirmed(inquiry, recipe, new) if new else []


def _for_any_batch(call: Call, batch: int) -> str:
    shapes = [(-1, *each.shape[1:]) if each.shape[:1] == (batch,) else each.shape for each in call.operands]
    operands = tuple(replace(each, shape=shape) for each, shape in zip(call.operands, shapes, strict=True))
    return replace(call, operands=operands).key


def _confirmed(inquiry: Inquiry, recipe: Recipe, suspects: Sequence[Suspect]) -> list[Found]:
    """On the model's own values at that size. What cannot be tried on them cannot be cleared."""
    real = inquiry.evidence[RecordCalls(recipe, real=True)]
    apis = tuple(sorted({each.site.api for each in suspects}))
    own = real if isinstance(real, Unanswered) else inquiry.evidence[ReplayOwnValues(real.setup, apis, explain=False)]
    if isinstance(own, Unanswered):
        return [each.found for each in suspects if not each.fault.trial.extreme and not may_be_rounding(each.fault)]
    shown = {
        (site.api, fault.sort)
        for site, replayed in own
        for fault in replayed.written.faults
        if fault.matters(site.discarded) and not may_be_rounding(fault)
    }
    return [each.found for each in suspects if (each.site.api, each.fault.sort) in shown]
