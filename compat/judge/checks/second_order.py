"""Gradients of gradients: of each recorded call, and of the whole model through a gradient penalty."""

from dataclasses import replace

from compat.catalog import Entry
from compat.frameworks import Framework
from compat.judge.calls.sites import calls_to_replay
from compat.judge.calls.tables import Tables, judge_call
from compat.judge.checks.training import failed, of_divergence, of_stop, untrainable
from compat.judge.evidence import ReplayCalls, Train
from compat.judge.findings import Found
from compat.judge.model.excuses import steadily
from compat.judge.model.inquiry import MODEL_CODE, Inquiry, replay_sites
from compat.protocol.calls import Phase
from compat.protocol.operator_traits import shares_draws
from compat.protocol.recording import Mode
from compat.results.schema import CheckResult, Reach, Verdict

NAME = "second-order"


def check(inquiry: Inquiry, entry: Entry, candidate: type[Framework]) -> CheckResult:
    training = inquiry.training
    found = [each for each in _calls(inquiry) if each.finding.reach is Reach.ORDINARY] if training.candidate else []
    if (answer := untrainable(training)) is not None:
        return answer
    recipe = replace(entry.recipe, shapes=(training.setup.shape,))
    train = steadily(inquiry.evidence, Train(recipe, mode=Mode.PENALTY, steps=1)).judgement.train
    if train.numbers is Verdict.BLOCKED:
        stop, named = train.stops[-1], [each for each in found if not each.finding.kind.silent]
        return failed(inquiry, Verdict.BLOCKED, stop.message, named or of_stop(NAME, stop.api or MODEL_CODE, stop))
    if divergence := next(iter(train.divergences), None):
        named = [each for each in found if each.finding.kind.silent]
        # A model that is wrong at first order needs no other explanation.
        if not named and training.judgement.train.numbers is not Verdict.WRONG:
            named = of_divergence(NAME, "torch.autograd.grad", divergence)
        return failed(inquiry, Verdict.WRONG, str(divergence), named)
    return CheckResult(train.numbers, cause=train.reason)


def _calls(inquiry: Inquiry) -> list[Found]:
    first_order = [
        (site, replace(replayed.working.call, second_order=True))
        for site, replayed in replay_sites(inquiry.evidence, Tables(), calls_to_replay(inquiry.training.sites))
        if site.phase is Phase.TRAIN and not shares_draws(site.api) and judge_call(replayed)[0].backward is Verdict.PASS
    ]
    everything = []
    replays = inquiry.evidence[ReplayCalls(tuple(call for _, call in first_order))]
    for (site, _), replayed in zip(first_order, replays, strict=True):
        row, found = judge_call(replayed, site.place)
        if row.second_order is not None:
            # The operator's verdict stays that of the first order; this check has a column of its own.
            inquiry.tables.add(found, replace(row, verdict=Verdict.PASS, delta=None))
            everything += found
    return everything
