"""Whether the candidate's own random draws repeat where the reference's do, and only there."""

from collections.abc import Iterator, Sequence

from compat.judge.answers import NotApplicable, Unanswered
from compat.judge.evidence import Relation, ShowRelation
from compat.judge.findings import Found, new_finding
from compat.judge.model.inquiry import Casework, Inquiry
from compat.judge.model.verdict import Examined
from compat.protocol.calls import Arguments, Call, CallSite, Form, Phase
from compat.protocol.operator_traits import BACKWARD, CHECKPOINT, SEEDING
from compat.protocol.recording import Draw
from compat.results.schema import Kind, Symptom

_PLAIN_DRAW = Call("torch.rand", Form.FUNCTION, Arguments(("4",), {"device": "DEVICE"}))
_RESTORING = dict(zip((*SEEDING, BACKWARD), (Relation.SEED, Relation.STATE, Relation.RECOMPUTATION), strict=True))


def random_draws(inquiry: Inquiry, faults: list[Found]) -> Examined:
    """The `faults` are those that replays and relations have shown in the model's random calls."""
    expected, actual = inquiry.training.last_passes
    if faults:
        return faults
    if not expected.train.stop and not any(stage.draws for stage in expected.stages):
        return NotApplicable("it draws no random numbers")
    return Unanswered("training did not finish") if expected.train.stop or actual.train.stop else []


def relation_faults(inquiry: Inquiry) -> list[Found]:
    """Where a model's numbers differ, a draw that repeats on one side only has changed the shared draws there."""
    expected, actual = (
        [draw for stage in done.stages for draw in stage.draws] for done in inquiry.training.last_passes
    )
    return faults_of_relations(inquiry, expected, actual, inquiry.training.sites)


def faults_of_relations(
    case: Casework, expected: Sequence[Draw], actual: Sequence[Draw], sites: Sequence[CallSite]
) -> list[Found]:
    found: dict[tuple[str, Relation], Found] = {}
    for draw, earlier, relation in _other_relations(expected, actual):
        if (draw.api, relation) not in found and (shown := _found(case, sites, draw, earlier, relation)):
            found[draw.api, relation] = shown
    return list(found.values())


def _other_relations(expected: Sequence[Draw], actual: Sequence[Draw]) -> Iterator[tuple[Draw, Draw, Relation]]:
    for one, other in zip(expected, actual, strict=False):
        if (one.api, one.where) != (other.api, other.where):
            return  # The sides have gone different ways, for a reason that lies earlier.
        if one.repeats is None and other.repeats is not None:
            earlier = actual[other.repeats]
            yield other, earlier, Relation.TWO_CALLS if earlier.module == other.module else Relation.TWO_LAYERS
        elif one.repeats is not None and one.repeats != other.repeats:
            yield one, expected[one.repeats], _RESTORING.get(one.after, Relation.SEED)


def _found(case: Casework, made: Sequence[CallSite], draw: Draw, earlier: Draw, relation: Relation) -> Found | None:
    """None where the call alone relates as it should, so that something else restores or resets its generator."""
    sites = [site for site in made if site.api == draw.api and site.call]
    # A function gets its mode as an argument, and in eval mode it may draw nothing.
    sites.sort(key=lambda site: site.phase is not Phase.TRAIN)
    calls = [site.call for site in sites if site.call and (site.call.forward or site.call.form is not Form.MODULE)]
    # Each setting is tried, since some draw nothing, such as a rate of zero.
    settings: dict[str, Call] = {}
    for call in (each for each in calls if each.training):
        settings.setdefault(str(call.arguments), call)
    scripts = (case.evidence[ShowRelation(call, relation)] for call in settings.values())
    if not (script := next(filter(None, scripts), None)):
        return None
    api, kind, place = draw.api, Kind.WRONG_OUTPUT, earlier.module or earlier.where
    if relation is Relation.RECOMPUTATION:
        draw = earlier  # The backward has no line in the model.
        api, kind, message = CHECKPOINT, Kind.WRONG_GRADIENT, f"its recomputation draws other numbers in {draw.api}"
    elif relation in (Relation.SEED, Relation.STATE):
        message = f"after {relation.value}, {draw.api} does not draw the same numbers again"
        if plain := case.evidence[ShowRelation(_PLAIN_DRAW, relation)]:
            api, script = f"torch.{relation.value}", plain
    else:
        message = f"{draw.module or 'it'} draws the same numbers as {place}" + " did before" * (
            relation is Relation.TWO_CALLS
        )
    where = draw.where + (f" in {draw.module}" if draw.module else "")
    return case.with_row(
        Found(new_finding(api, kind, message, Symptom.DISTRIBUTION, [relation.value], where=where), script)
    )
