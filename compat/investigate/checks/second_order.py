"""Gradients of gradients: of each recorded call, and of the whole model through a gradient penalty."""

from dataclasses import replace

from compat.catalog import Entry
from compat.investigate.checks.checked import Checked, failed, steadily, untrainable, whole_model_finding
from compat.investigate.examination import examine
from compat.investigate.ledger import Examined
from compat.investigate.train import Attempt, Variant
from compat.judge import causes
from compat.judge.calls import kind_of
from compat.judge.sites import calls_to_replay
from compat.protocol.calls import Phase
from compat.protocol.recording import Mode
from compat.results.schema import CheckResult, Reach, Verdict
from compat.sides.pair import Sides
from compat.worker.layers.shared_random import is_shared

NAME = "second-order"


def check(sides: Sides, entry: Entry, tried: Attempt) -> Checked:
    examined = _calls(sides, tried) if tried.candidate else []
    if (answer := untrainable(tried)) is not None:
        return replace(answer, examined=tuple(examined))
    train = steadily(
        sides, replace(entry.recipe, shapes=(tried.setup.shape,)), Variant(Mode.PENALTY, steps=1)
    ).judgement.train
    found = [each for one in examined for each in one.found if each.finding.reach is Reach.ORDINARY]
    if train.numbers is Verdict.BLOCKED:
        stop = train.stops[-1]
        named = [each for each in found if not each.finding.kind.silent]
        fallback = whole_model_finding(NAME, stop.api or "model code", kind_of(stop), stop.message)
        return failed(stop.message, named or [fallback], Verdict.BLOCKED, examined)
    if divergence := train.agreement.divergence:
        named = [each for each in found if each.finding.kind.silent]
        fallback = whole_model_finding(NAME, "torch.autograd.grad", divergence.difference.kind, str(divergence))
        # A model that is wrong at first order needs no other explanation.
        others = [] if tried.judgement.train.numbers is Verdict.WRONG else [fallback]
        return failed(str(divergence), named or others, Verdict.WRONG, examined)
    return Checked(CheckResult(train.numbers, cause=train.reason), tuple(examined))


def _calls(sides: Sides, tried: Attempt) -> list[Examined]:
    examined = []
    for site in calls_to_replay(tried.sites):
        if site.call is None or site.phase is not Phase.TRAIN or is_shared(site.api):
            continue
        first_order = examine(sides, site.call, site.where).row
        if first_order.backward is not Verdict.PASS:
            continue
        call = site.call if first_order.call is Verdict.PASS else causes.plainest(site.call)
        result = examine(sides, replace(call, second_order=True), site.where, probe=False)
        if result.row.second_order is not None:
            # The operator's verdict stays that of the first order; this check has a column of its own.
            examined.append(replace(result, row=replace(result.row, verdict=Verdict.PASS, delta=None)))
    return examined
