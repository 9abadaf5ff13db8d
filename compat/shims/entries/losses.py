"""Losses. Those that the framework has are used wherever they are right, since they are quicker."""

import math
from typing import Any

from ..basics import cast, choose, floating, floats, holds, integers, promoted
from ..framework import F, Tensor, native_functional, torch
from ..table import corrects, supplies
from .activations import logsigmoid
from .pointwise import xlogy
from .reductions import norm


def named_reduction(size_average: Any, reduce: Any, reduction: str) -> str:
    """The first two are the older way to say it."""
    if size_average is None and reduce is None:
        return reduction
    return "none" if reduce is not None and not reduce else "mean" if size_average is None or size_average else "sum"


def _reduced(losses: Tensor, reduction: str, total_weight: Any = None) -> Tensor:
    if reduction not in ("none", "sum", "mean"):
        raise ValueError(f"{reduction} is not a valid value for reduction")
    if reduction == "none":
        return losses
    if not losses.numel():
        return losses.sum() * (math.nan if reduction == "mean" else 0)
    return (
        losses.sum() if reduction == "sum" else losses.mean() if total_weight is None else losses.sum() / total_weight
    )


def _picked(log_chances: Tensor, target: Tensor, weight: Any, ignore_index: int) -> tuple[Tensor, Tensor]:
    """Returns each sample's weighted loss, and its weight."""
    axis, is_kept = min(1, log_chances.ndim - 1), target != ignore_index
    if not axis and target.ndim:
        return _picked(log_chances, target.reshape(()), weight, ignore_index)
    classes = choose(is_kept, cast(target, torch.int64), 0)
    if tuple(classes.shape) != (*log_chances.shape[:axis], *log_chances.shape[axis + 1 :]):
        raise ValueError(f"Expected a target that fits the input {tuple(log_chances.shape)}, got {tuple(target.shape)}")
    if classes.numel() and not 0 <= classes.min().item() <= classes.max().item() < log_chances.shape[axis]:
        raise IndexError("Target is out of bounds.")
    weights = cast(is_kept, log_chances.dtype)
    weights = weights if weight is None else weights * weight[classes.reshape(-1)].reshape(tuple(classes.shape))
    picked = torch.gather(log_chances, axis, classes.unsqueeze(axis)).squeeze(axis)
    return choose(is_kept, -picked * weights, 0.0), weights


@supplies("F.nll_loss")
def nll_loss(
    input: Tensor,
    target: Tensor,
    weight: Any = None,
    size_average: Any = None,
    ignore_index: int = -100,
    reduce: Any = None,
    reduction: str = "mean",
) -> Tensor:
    losses, weights = _picked(input, target, weight, ignore_index)
    return _reduced(losses, named_reduction(size_average, reduce, reduction), weights.sum())


def losses_work() -> bool:
    """OneFlow's have no `size_average`, so their later arguments stand in other places."""
    return holds(F.cross_entropy(floats([0]), integers(0), None, None, -100), 0)


@corrects("F.cross_entropy", losses_work)
def cross_entropy(
    input: Tensor,
    target: Tensor,
    weight: Any = None,
    size_average: Any = None,
    ignore_index: int = -100,
    reduce: Any = None,
    reduction: str = "mean",
    label_smoothing: float = 0.0,
) -> Tensor:
    reduction, axis = named_reduction(size_average, reduce, reduction), min(1, input.ndim - 1)
    is_soft, classes = target.is_floating_point(), input.shape[axis]
    if label_smoothing > 1:
        raise RuntimeError(f"label_smoothing must be between 0.0 and 1.0. Got: {label_smoothing}")
    if axis and input.numel() and not is_soft and label_smoothing <= 0:
        return native_functional.cross_entropy(input, cast(target, torch.int64), weight, ignore_index, reduction)
    log_chances, smoothing = torch.log_softmax(input, axis), max(label_smoothing, 0)
    weighted = log_chances if weight is None else log_chances * weight.reshape(-1, *[1] * (input.ndim - axis - 1))
    if is_soft:
        if tuple(target.shape) != tuple(input.shape):
            raise RuntimeError("expected class indices of an integer dtype, or probabilities of the input's shape")
        return _reduced(-(weighted * (target * (1 - smoothing) + smoothing / classes)).sum(axis), reduction)
    losses, weights = _picked(log_chances, target, weight, ignore_index)
    if smoothing:
        losses = losses * (1 - smoothing) - choose(target != ignore_index, weighted.sum(axis), 0.0) * (
            smoothing / classes
        )
    return _reduced(losses, reduction, weights.sum())


def _alike(input: Tensor, target: Tensor) -> None:
    if tuple(input.shape) != tuple(target.shape):
        raise ValueError(f"Target size ({target.shape}) must be the same as input size ({input.shape})")


@corrects("F.binary_cross_entropy", losses_work)
def binary_cross_entropy(
    input: Tensor,
    target: Tensor,
    weight: Any = None,
    size_average: Any = None,
    reduce: Any = None,
    reduction: str = "mean",
) -> Tensor:
    _alike(input, target)
    losses = native_functional.binary_cross_entropy(input, target, None, "none")
    losses = losses if weight is None else cast(losses * weight, input.dtype)
    return _reduced(losses, named_reduction(size_average, reduce, reduction))


@corrects("F.binary_cross_entropy_with_logits", losses_work)
def binary_cross_entropy_with_logits(
    input: Tensor,
    target: Tensor,
    weight: Any = None,
    size_average: Any = None,
    reduce: Any = None,
    reduction: str = "mean",
    pos_weight: Any = None,
) -> Tensor:
    _alike(input, target)
    logits, labels = promoted(input, target)
    log_chances = logsigmoid(logits)
    losses = (1 - labels) * logits - (
        log_chances if pos_weight is None else log_chances * ((pos_weight - 1) * labels + 1)
    )
    losses = cast(losses if weight is None else losses * weight, target.dtype if target.is_floating_point() else None)
    return _reduced(losses, named_reduction(size_average, reduce, reduction))


def _gap(input: Tensor, target: Tensor) -> Tensor:
    if input.dtype != target.dtype:
        input, target = promoted(*torch.broadcast_tensors(input, target))
    return input - target


def _by_distance(measure: Any) -> Any:
    def loss(
        input: Tensor,
        target: Tensor,
        size_average: Any = None,
        reduce: Any = None,
        reduction: str = "mean",
        weight: Any = None,
    ) -> Tensor:
        losses, reduction = measure(_gap(input, target)), named_reduction(size_average, reduce, reduction)
        return _reduced(losses, reduction) if weight is None else _reduced(losses * weight, reduction, weight.sum())

    return loss


mse_loss = corrects("F.mse_loss", losses_work)(_by_distance(lambda gap: gap * gap))
l1_loss = corrects("F.l1_loss", losses_work)(_by_distance(lambda gap: gap.abs()))


@corrects("F.smooth_l1_loss", losses_work)
def smooth_l1_loss(
    input: Tensor,
    target: Tensor,
    size_average: Any = None,
    reduce: Any = None,
    reduction: str = "mean",
    beta: float = 1.0,
) -> Tensor:
    if beta < 0:
        raise RuntimeError("smooth_l1_loss does not support negative values for beta.")
    gap = _gap(input, target).abs()
    losses = choose(gap < beta, gap * gap * (0.5 / beta), gap - 0.5 * beta) if beta and gap.numel() else gap
    return _reduced(losses, named_reduction(size_average, reduce, reduction))


@supplies("F.huber_loss")
def huber_loss(
    input: Tensor, target: Tensor, reduction: str = "mean", delta: float = 1.0, weight: Any = None
) -> Tensor:
    if delta <= 0:
        raise RuntimeError("huber_loss does not support non-positive values for delta.")
    losses = smooth_l1_loss(input, target, reduction="none", beta=delta) * delta
    return _reduced(losses if weight is None else losses * weight, reduction)


@corrects("F.kl_div", losses_work)
def kl_div(
    input: Tensor,
    target: Tensor,
    size_average: Any = None,
    reduce: Any = None,
    reduction: str = "mean",
    log_target: bool = False,
) -> Tensor:
    losses = target.exp() * (target - input) if log_target else xlogy(target, target) - target * input
    if (reduction := named_reduction(size_average, reduce, reduction)) == "batchmean":
        return losses.sum() / (input.shape[0] if input.ndim else 1)
    return _reduced(losses, reduction)


@supplies("F.margin_ranking_loss")
def margin_ranking_loss(
    input1: Tensor,
    input2: Tensor,
    target: Tensor,
    margin: float = 0,
    size_average: Any = None,
    reduce: Any = None,
    reduction: str = "mean",
) -> Tensor:
    losses = floating(margin - target * _gap(input1, input2)).clamp(min=0)
    return _reduced(losses, named_reduction(size_average, reduce, reduction))


@corrects("F.triplet_margin_loss", losses_work)
def triplet_margin_loss(
    anchor: Tensor,
    positive: Tensor,
    negative: Tensor,
    margin: float = 1.0,
    p: float = 2,
    eps: float = 1e-6,
    swap: bool = False,
    size_average: Any = None,
    reduce: Any = None,
    reduction: str = "mean",
) -> Tensor:
    near, far = (norm(anchor - other + eps, p, -1) for other in (positive, negative))
    far = torch.minimum(far, norm(positive - negative + eps, p, -1)) if swap else far
    return _reduced((margin + near - far).clamp(min=0), named_reduction(size_average, reduce, reduction))


@supplies("F.cosine_embedding_loss")
def cosine_embedding_loss(
    input1: Tensor,
    input2: Tensor,
    target: Tensor,
    margin: float = 0,
    size_average: Any = None,
    reduce: Any = None,
    reduction: str = "mean",
) -> Tensor:
    lengths = [(one * one).sum(-1) + 1e-12 for one in (input1, input2)]
    cosine = (input1 * input2).sum(-1) / torch.sqrt(lengths[0] * lengths[1])
    losses = choose(target == 1, 1 - cosine, 0.0) + choose(target == -1, (cosine - margin).clamp(min=0), 0.0)
    return _reduced(losses, named_reduction(size_average, reduce, reduction))


@supplies("F.soft_margin_loss")
def soft_margin_loss(
    input: Tensor, target: Tensor, size_average: Any = None, reduce: Any = None, reduction: str = "mean"
) -> Tensor:
    return _reduced(-logsigmoid(input * cast(target, input.dtype)), named_reduction(size_average, reduce, reduction))


@supplies("F.multilabel_soft_margin_loss")
def multilabel_soft_margin_loss(
    input: Tensor,
    target: Tensor,
    weight: Any = None,
    size_average: Any = None,
    reduce: Any = None,
    reduction: str = "mean",
) -> Tensor:
    _alike(input, target)
    losses = -(target * logsigmoid(input) + (1 - target) * logsigmoid(-input))
    losses = (losses if weight is None else losses * weight).mean(-1)
    return _reduced(losses, named_reduction(size_average, reduce, reduction))
