"""What a check of one model returns, and the answers that several checks give."""

from collections.abc import Sequence
from dataclasses import dataclass

from compat.investigate.ledger import Examined, Found
from compat.investigate.train import OTHER_SEED, Attempt, Variant, attempt
from compat.judge.causes import finding_id
from compat.protocol.recipe import Recipe
from compat.results.schema import CheckResult, Finding, Kind, Verdict
from compat.sides.pair import Sides


@dataclass(frozen=True)
class Checked:
    result: CheckResult
    examined: tuple[Examined, ...] = ()
    found: tuple[Found, ...] = ()


def failed(cause: str, causes: Sequence[Found], verdict: Verdict, examined: Sequence[Examined] = ()) -> Checked:
    ids = tuple(sorted({each.finding.id for each in causes}))
    return Checked(CheckResult(verdict, ids, cause), tuple(examined), tuple(causes))


def whole_model_finding(check: str, api: str, kind: Kind, message: str, cause: str = "") -> Found:
    return Found(
        Finding(finding_id(api, kind, "+".join(filter(None, (cause, check)))), api, kind, message, check=check)
    )


def untrainable(tried: Attempt) -> Checked | None:
    """The answer for a model on which the default comparison could not finish training."""
    train = tried.judgement.train
    if train.numbers in (Verdict.PASS, Verdict.WRONG):
        return None
    return Checked(CheckResult(train.numbers, cause=train.reason or "it does not train in eager mode either"))


def steadily(sides: Sides, recipe: Recipe, variant: Variant) -> Attempt:
    """A difference that rounding could have made stands only if another seed repeats it."""
    tried = attempt(sides, recipe, sides.settings.seed, variant)
    if tried.judgement.divergences and all(each.fragile for each in tried.judgement.divergences):
        sides.next_model()
        return attempt(sides, recipe, sides.settings.seed + OTHER_SEED, variant)
    return tried
