"""Names the part of the framework that a model's fault needs, once its source has been cut down."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from compat.judge.answers import Unanswered
from compat.judge.evidence import ReduceModel
from compat.judge.facts import Reduction
from compat.judge.findings import Found, new_finding
from compat.judge.model.inquiry import Inquiry
from compat.protocol.features import Mention, Rank
from compat.protocol.operator_traits import VIEWS, writes_in_place
from compat.protocol.stops import Stop
from compat.results.schema import Kind


def reduced(
    inquiry: Inquiry, stop: Stop | None = None, initial: tuple[tuple[str, ...], ...] = (), grown: bool = False
) -> Reduction | None:
    setup = replace(inquiry.training.candidate_setup, weights={}, growth=inquiry.training.growth * grown)
    reduction = inquiry.evidence[ReduceModel(setup, stop, initial)]
    if isinstance(reduction, Unanswered):
        inquiry.skipped = reduction.reason if reduction.unsafe else inquiry.skipped
        return None
    return reduction


def feature_at_fault(inquiry: Inquiry, reduction: Reduction | None) -> Found | None:
    if reduction is None or (named := _culprit(_up_to_stop(reduction), reduction.departure.kind)) is None:
        return None
    (culprit, triggers), departure = named, reduction.departure
    finding = new_finding(
        culprit.api, departure.kind, departure.message, departure.symptom, triggers, where=culprit.where
    )
    return inquiry.with_row(Found(finding, reduction.script))


def _up_to_stop(reduction: Reduction) -> Sequence[Mention]:
    """Where a named function raises, it comes first. The machinery around it and after it has never run."""
    mentions, stop = reduction.mentions, reduction.departure.stop
    raising = next((one for one in mentions if stop and one.api == stop.api and one.rank is Rank.MACHINERY), None)
    if raising is None:
        return mentions
    return [raising, *takewhile(lambda mention: mention.where != raising.where, mentions)]


def _culprit(mentions: Sequence[Mention], kind: Kind) -> tuple[Mention, list[str]] | None:
    """And the short names of the other things that the fault needs."""

    def others(culprit: Mention, rank: Rank) -> list[str]:
        return sorted(
            {each.api.rpartition(".")[2] for each in mentions if each.rank <= rank and each.api != culprit.api}
        )

    if machinery := [each for each in mentions if each.rank is Rank.MACHINERY]:
        # An attribute such as `.data` is more often the means, and a function that it stands beside the matter.
        culprit = min(machinery, key=lambda each: each.api in ("torch.Tensor.data", "torch.Tensor.grad"))
        return culprit, others(culprit, Rank.DETAIL)
    writes = [each for each in mentions if writes_in_place(each.api) and each.rank is Rank.OPERATOR]
    views = [each for each in mentions if VIEWS.search(each.api)]
    if writes and views and kind is Kind.WRONG_OUTPUT:
        return views[0], ["written-view"]  # It does not share its tensor's memory, or shares it when it should not.
    if writes:
        return writes[-1], ["earlier-view" if views else "shared-tensor"]
    structure = [each for each in mentions if each.rank is Rank.STRUCTURE]
    # A container or a parameter may be left only because the model needs something to train.
    specific = [each for each in structure if not each.api.startswith(("torch.nn.Sequential", "torch.nn.Parameter"))]
    return (specific[-1], []) if specific else None
