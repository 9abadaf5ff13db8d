"""Random numbers. They follow PyTorch's distributions and seeds' rules, but are not PyTorch's very numbers."""

import functools
import math
import statistics
from typing import Any

import numpy as np

from ..basics import cast, choose, constant, default_dtype, holds, host, is_tensor, made_by, promoted, tracks, write
from ..framework import F, Tensor, native, native_functional, nn, torch
from ..table import Function, Role, add, completes, corrects, from_classes, supplies, supply, wraps
from .creation import like


def _draw(name: str, shape: Any, dtype: Any, device: Any, generator: Any = None) -> Tensor:
    if dtype == torch.bfloat16:
        raise NotImplementedError("no shim draws bfloat16 as PyTorch does: draw in float32, and cast")
    options = {} if generator is None else {"generator": generator}
    drawn = dtype if dtype == torch.float64 else torch.float32
    flat = getattr(native, name)(max(1, math.prod(shape)), dtype=drawn, device=device, **options)
    return cast(flat[: math.prod(shape)].reshape(tuple(shape)), dtype)


def uniform_like(tensor: Tensor, generator: Any = None) -> Tensor:
    return _draw("rand", tensor.shape, torch.float64, tensor.device, generator)


def _normal_like(tensor: Tensor, generator: Any = None) -> Tensor:
    return _draw("randn", tensor.shape, tensor.dtype, tensor.device, generator)


def draw_seed(generator: Any = None) -> int:
    return int(host(_draw("rand", (), torch.float64, "cpu", generator)) * 2**53)


supply("rand_like", like(functools.partial(_draw, "rand")))
completes("randn_like", lambda: torch.randn_like(torch.ones(1), memory_format=None))(
    like(functools.partial(_draw, "randn"))
)


@wraps("Generator", Role.COMPLETES, lambda: isinstance(torch.Generator(), torch.Generator))
def _generator_as_a_class(own: Any) -> Any:
    return made_by(lambda device="cpu": own(str(device)), type(own("cpu")))


@corrects("randint_like", lambda: torch.randint_like(torch.ones(1), 2).is_floating_point())
def randint_like(input: Tensor, *bounds: int, **options: Any) -> Tensor:
    def make(shape: Any, dtype: Any, device: Any, low: int = 0, high: Any = None, generator: Any = None) -> Tensor:
        start, end = (low, *bounds, *([] if high is None else [high]))[-2:]
        return random_(torch.empty(shape, dtype=dtype, device=device), start, end, generator=generator)

    return like(make)(input, **options)


@supplies("Tensor.random_")
def random_(input: Tensor, *bounds: Any, to: Any = None, generator: Any = None) -> Tensor:
    named = [bound for bound in (*bounds, to) if bound is not None]
    digits = {torch.float32: 24, torch.float64: 53, torch.float16: 11}.get(input.dtype)
    most = 2 if input.dtype == torch.bool else 2**digits + 1 if digits else torch.iinfo(input.dtype).max + 1
    low, high = (named[0], most) if bounds[1:] == (None,) else (0, *named)[-2:] if named else (0, most)
    values = np.random.default_rng(draw_seed(generator)).integers(low, high, tuple(input.shape))
    return write(input, constant(values, input))


@corrects(
    "Tensor.bernoulli_",
    lambda: torch.zeros(1, dtype=torch.float64).bernoulli_(1.0).item() and torch.zeros(64).bernoulli_().any(),
)
def bernoulli_(input: Tensor, p: Any = 0.5, *, generator: Any = None) -> Tensor:
    if not is_tensor(p) and not 0 <= p <= 1:
        raise RuntimeError(f"bernoulli_ expects p to be in [0, 1], but got p={p}")
    return write(input, cast(uniform_like(input, generator) < (p.double() if is_tensor(p) else p), input.dtype))


supply("Tensor.bernoulli_", bernoulli_)


def _fills_views() -> bool:
    whole = torch.zeros(2, 2)
    whole[:, 0].uniform_(1, 2, generator=torch.default_generator)
    return holds(whole[:, 1], 0, 0)


def _is_simple(tensor: Tensor, generator: Any) -> bool:
    is_native = tensor.dtype in (torch.float32, torch.float64) and tensor.numel()
    return bool(is_native and generator is None and tensor.is_contiguous() and not tracks(tensor))


@corrects("Tensor.uniform_", _fills_views)
def uniform_(input: Tensor, a: Any = 0.0, b: Any = 1.0, *, generator: Any = None, **bounds: Any) -> Tensor:
    low, high = float(bounds.pop("from", a)), float(bounds.pop("to", b))
    if bounds or low > high:
        raise RuntimeError("uniform_ expects `from` and `to`, in that order")
    if input.dtype == torch.bfloat16:
        raise NotImplementedError("no shim draws bfloat16 as PyTorch does: draw in float32, and cast")
    if _is_simple(input, generator) or input.is_global:
        return native.nn.init.uniform_(input, low, high)
    return write(input, uniform_like(input, generator) * (high - low) + low)


@corrects("Tensor.normal_", _fills_views)
def normal_(input: Tensor, mean: Any = 0.0, std: Any = 1.0, *, generator: Any = None) -> Tensor:
    if _is_simple(input, generator) or input.is_global:
        native.nn.init.normal_(input, float(mean), float(std))
        return input
    return write(input, _normal_like(input, generator) * float(std) + float(mean))


@supplies("Tensor.log_normal_")
def log_normal_(input: Tensor, mean: float = 1.0, std: float = 2.0, *, generator: Any = None) -> Tensor:
    return write(input, (_normal_like(input, generator) * std + mean).exp())


@completes("normal", lambda: torch.normal(torch.zeros(1), torch.ones(1)) is not None, bridges=True)
def normal(
    mean: Any = 0.0,
    std: Any = 1.0,
    size: Any = None,
    *,
    generator: Any = None,
    dtype: Any = None,
    device: Any = None,
    requires_grad: bool = False,
) -> Tensor:
    if size is not None:
        drawn = _draw("randn", tuple(map(int, size)), dtype or default_dtype(), device, generator)
        return (drawn * float(std) + float(mean)).requires_grad_(requires_grad)
    centre, spread = torch.broadcast_tensors(*promoted(mean, std))
    dtype = (mean if is_tensor(mean) else std).dtype  # PyTorch does not promote them.
    centre, spread = cast(centre, dtype), cast(spread, dtype)
    drawn = centre.detach() + _normal_like(centre, generator) * spread.detach()
    # Its gradient is zero, and not absent.
    return choose(constant(False, drawn, torch.bool), centre + spread, drawn) if tracks(centre, spread) else drawn


def _initialiser(fill: Function) -> Function:
    def initialise(tensor: Tensor, *args: Any, **kwargs: Any) -> Tensor:
        with torch.no_grad():
            return fill(tensor, *args, **kwargs)

    return initialise


def _takes_generators() -> bool:
    return nn.init.uniform_(torch.zeros(1), generator=torch.default_generator) is not None


corrects("nn.init.uniform_", _takes_generators)(
    _initialiser(lambda tensor, a=0.0, b=1.0, generator=None: uniform_(tensor, a, b, generator=generator))
)
corrects("nn.init.normal_", _takes_generators)(
    _initialiser(lambda tensor, mean=0.0, std=1.0, generator=None: normal_(tensor, mean, std, generator=generator))
)


@wraps(
    "nn.init.kaiming_normal_ nn.init.kaiming_uniform_ nn.init.xavier_normal_ nn.init.xavier_uniform_",
    Role.COMPLETES,
    _takes_generators,
)
def _drawing_from_a_generator(own: Function) -> Function:
    def initialise(tensor: Tensor, *args: Any, generator: Any = None, **kwargs: Any) -> Tensor:
        if generator is None:
            return own(tensor, *args, **kwargs) if tensor.numel() else tensor
        with forked_generator():
            torch.default_generator.manual_seed(draw_seed(generator))
            with torch.no_grad():
                return write(tensor, own(torch.empty(tuple(tensor.shape), dtype=tensor.dtype), *args, **kwargs))

    return initialise


def _is_cut_and_not_clamped() -> bool:
    return bool(nn.init.trunc_normal_(torch.zeros(64), a=0, b=0.01).unique().numel() > 32)


@corrects("nn.init.trunc_normal_", _is_cut_and_not_clamped)
@_initialiser
def trunc_normal_(
    tensor: Tensor, mean: float = 0.0, std: float = 1.0, a: float = -2.0, b: float = 2.0, generator: Any = None
) -> Tensor:
    if std <= 0:
        raise ValueError(f"trunc_normal_ expects a positive std, but got {std}")
    if min(mean - a, b - mean) > 8 * std:  # No draw comes near the bounds.
        return normal_(tensor, mean, std, generator=generator)
    low, high = (2 * statistics.NormalDist(mean, std).cdf(bound) - 1 for bound in (a, b))
    values = torch.erfinv(uniform_like(tensor, generator) * (high - low) + low) * (std * math.sqrt(2)) + mean
    return write(tensor, values.clamp(a, b))


@corrects("nn.init.orthogonal_", lambda: holds((kept := torch.zeros(1, 1), nn.init.orthogonal_(kept))[0].abs(), 1))
@_initialiser
def orthogonal_(tensor: Tensor, gain: float = 1, generator: Any = None) -> Tensor:
    if tensor.ndim < 2:
        raise ValueError("Only tensors with 2 or more dimensions are supported")
    if not tensor.numel():
        return tensor
    values = host(_normal_like(tensor, generator)).astype("float64").reshape(tensor.shape[0], -1)
    is_wide = values.shape[0] < values.shape[1]
    basis, triangle = np.linalg.qr(values.T if is_wide else values)
    basis = basis * np.sign(np.diag(triangle))
    return write(tensor, constant((basis.T if is_wide else basis).reshape(tuple(tensor.shape)) * gain, tensor))


class forked_generator:
    """Within it the generators go on, and afterwards they are where they were."""

    def __init__(self, devices: Any = None, enabled: bool = True, **idle: Any) -> None:
        self._enabled = enabled

    def __enter__(self) -> None:
        self._states = generator_states()

    def __exit__(self, *details: object) -> None:
        if self._enabled:
            restore_generators(self._states)


def _restores_states() -> bool:
    generator = torch.Generator("cpu")
    _, state = torch.rand(1, generator=generator), generator.get_state()
    first = host(torch.rand(1, generator=generator)).copy()
    generator.set_state(state)
    return holds(torch.rand(1, generator=generator), *first)


@wraps("_oneflow_internal.Generator.get_state", Role.CORRECTS, _restores_states, also="get_rng_state set_rng_state")
def _from_the_next_block(own: Function) -> Function:
    """OneFlow's state lacks the place within a block of numbers, so the generator moves on to the next block."""

    def get_state(generator: Any) -> Tensor:
        generator.set_state(state := own(generator))
        return state

    return get_state


def generator_states() -> list[tuple[Any, Any]]:
    generators = [torch.default_generator]
    if torch.cuda.is_available():
        generators.append(torch._oneflow_internal.default_generator(f"cuda:{torch.cuda.current_device()}"))
    return [(generator, generator.get_state()) for generator in generators]


def restore_generators(states: list[tuple[Any, Any]]) -> None:
    for generator, state in states:
        generator.set_state(state)


supply("random.fork_rng", forked_generator, bridges=False)


def layers_share_the_generator() -> bool:
    return not hasattr(nn.Dropout(), "generator")


def dropout_of_channels(rank: int) -> Function:
    def drop(input: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False) -> Tensor:
        if not 0 <= p <= 1:
            raise ValueError(f"dropout probability has to be between 0 and 1, but got {p}")
        if not training or not p:
            return input
        # dropout2d takes three dimensions for a batch, and the other two for one sample.
        kept = 2 if rank == 2 or input.ndim == rank + 2 else 1
        shape = (*input.shape[:kept], *[1] * (input.ndim - kept))
        mask = cast(_draw("rand", shape, torch.float32, input.device) >= p, input.dtype) * (1 / (1 - p) if p < 1 else 0)
        return input.mul_(mask) if inplace else input * mask

    return drop


def _drops_channels() -> bool:
    return F.dropout2d(torch.ones(1, 1, 1, 1), 0.2, True, False) is not None


for _rank in (1, 2, 3):
    corrects(f"F.dropout{_rank}d", _drops_channels)(dropout_of_channels(_rank))


def dropout(input: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False) -> Tensor:
    return native_functional.dropout(input, float(p), training, inplace) if training and p else input


supply("dropout", lambda input, p, train: dropout(input, p, train))


add("distributions.Beta distributions.beta.Beta", Role.SUPPLIES, from_classes("distributions"))


@supplies("_sample_dirichlet", bridges=False)
def sample_dirichlet(concentration: Tensor, generator: Any = None) -> Tensor:
    gammas = np.random.default_rng(draw_seed(generator)).gamma(host(concentration).astype("float64"))
    gammas = np.maximum(gammas, np.finfo("float64").tiny)
    return constant(gammas / gammas.sum(-1, keepdims=True), concentration)
