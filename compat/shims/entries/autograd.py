"""Gradient modes, hooks, custom functions and checkpointing."""

import contextlib
import functools
import inspect
from collections.abc import Iterator
from typing import Any

from ..basics import Handle, floats, gradient, holds, is_tensor
from ..framework import Tensor, native, torch
from ..table import Function, Role, add, corrects, supplies, supply, wraps
from .random import forked_generator, generator_states, restore_generators
from .stand_ins import as_it_is


def _set_mode(mode: bool) -> None:
    """OneFlow has only guards, each of which restores what it found. The second finds the mode that is wanted."""
    guard = torch._oneflow_internal.autograd.AutoGradMode
    first, second = guard(mode), guard(mode)
    del first
    del second


class _GradientMode:
    mode: bool

    def __new__(cls, *args: Any, **kwargs: Any) -> Any:
        """It can be written over a function without parentheses."""
        return cls()(args[0]) if args and callable(args[0]) else super().__new__(cls)

    def __enter__(self) -> None:
        vars(self).setdefault("_before", []).append(torch.is_grad_enabled())
        _set_mode(self.mode)

    def __exit__(self, *details: object) -> None:
        _set_mode(vars(self)["_before"].pop())

    def __call__(self, function: Function) -> Function:
        mode = self.mode

        @functools.wraps(function)
        def call(*args: Any, **kwargs: Any) -> Any:
            with set_grad_enabled(mode):
                return function(*args, **kwargs)

        @functools.wraps(function)
        def generate(*args: Any, **kwargs: Any) -> Any:
            generator, sent = function(*args, **kwargs), None
            while True:
                try:
                    with set_grad_enabled(mode):
                        value = generator.send(sent)
                except StopIteration as end:
                    return end.value
                sent = yield value

        return generate if inspect.isgeneratorfunction(function) else call


class no_grad(_GradientMode):
    mode = False


class enable_grad(_GradientMode):
    mode = True


class inference_mode(_GradientMode):
    def __init__(self, mode: bool = True) -> None:
        self.mode = not mode


class set_grad_enabled(_GradientMode):
    """It acts at once, also without `with`."""

    def __init__(self, mode: bool) -> None:
        self.mode, self._before = bool(mode), [torch.is_grad_enabled()]
        _set_mode(self.mode)

    def __enter__(self) -> None:
        _set_mode(self.mode)

    def __exit__(self, *details: object) -> None:
        _set_mode(self._before[0])

    def __call__(self, function: Function) -> Function:
        self.__exit__()
        return super().__call__(function)


def _modes_work() -> bool:
    return inspect.isroutine(torch.no_grad(floats))


for _mode in (no_grad, enable_grad, inference_mode, set_grad_enabled):
    corrects(f"{_mode.__name__} autograd.{_mode.__name__}", _modes_work)(_mode)


@wraps("Tensor.register_hook", Role.COMPLETES, lambda: floats(1).requires_grad_().register_hook(print))
def _with_a_handle(own: Function) -> Function:
    def register_hook(tensor: Tensor, hook: Function) -> Handle:
        hooks: dict[object, Function] = {}

        def call(grad: Tensor) -> Tensor:
            changed = next((registered(grad) for registered in hooks.values()), None)
            return grad if changed is None else changed

        own(tensor, call)
        return Handle(hooks, hook)

    return register_hook


def _listed(values: Any) -> list[Any]:
    return [values] if is_tensor(values) else list(values)


def _grad_works() -> bool:
    return "allow_unused" in inspect.signature(torch.autograd.grad).parameters


@corrects("autograd.grad", _grad_works)
def grad(
    outputs: Any,
    inputs: Any,
    grad_outputs: Any = None,
    retain_graph: bool | None = None,
    create_graph: bool = False,
    only_inputs: bool = True,
    allow_unused: bool | None = None,
) -> tuple[Tensor, ...]:
    """With `allow_unused`, OneFlow's own error for an input that was not used still comes."""
    keeps = create_graph if retain_graph is None else retain_graph
    given = None if grad_outputs is None else _listed(grad_outputs)
    return tuple(native.autograd.grad(_listed(outputs), _listed(inputs), given, keeps, create_graph))


@corrects("Tensor.backward", lambda: inspect.signature(torch.Tensor.backward).parameters["inputs"])
def backward(
    self: Tensor, gradient: Any = None, retain_graph: bool | None = None, create_graph: bool = False, inputs: Any = None
) -> None:
    keeps = create_graph if retain_graph is None else retain_graph
    if inputs is None:
        native.Tensor.backward(self, gradient, keeps, create_graph)
        return
    for leaf, found in zip(inputs := _listed(inputs), grad(self, inputs, gradient, keeps, create_graph), strict=True):
        leaf.grad = found if leaf.grad is None else leaf.grad + found


class _Context:
    """What a custom function's `forward` and `backward` get. OneFlow's own holds the saved tensors."""

    def __init__(self, args: tuple[Any, ...]) -> None:
        self.needs_input_grad = tuple(is_tensor(value) and value.requires_grad for value in args)
        self._own: Any = None
        self._present: list[bool] = []

    def save_for_backward(self, *tensors: Any) -> None:
        self._present = [tensor is not None for tensor in tensors]
        self._own.save_for_backward(*(tensor for tensor in tensors if tensor is not None))

    @property
    def saved_tensors(self) -> tuple[Any, ...]:
        saved = iter(self._own.saved_tensors)
        return tuple(next(saved) if is_present else None for is_present in self._present)

    def mark_non_differentiable(self, *tensors: Tensor) -> None:
        self._own.mark_non_differentiable(*tensors)


def _apply(cls: Any, *args: Any) -> Any:
    context, places = _Context(args), [index for index, value in enumerate(args) if is_tensor(value)]
    shapes = [(tuple(args[index].shape), args[index].dtype, args[index].device) for index in places]
    others = [None if is_tensor(value) else value for value in args]

    def forward(own: Any, *tensors: Tensor) -> Any:
        given, context._own = dict(zip(places, tensors, strict=True)), own
        inputs = tuple(given.get(index, value) for index, value in enumerate(others))
        if not hasattr(cls, "setup_context"):
            return cls.forward(context, *inputs)
        outputs = cls.forward(*inputs)
        cls.setup_context(context, inputs, outputs)
        return outputs

    def backward(own: Any, *grads: Tensor) -> Any:
        context._own = own
        found = cls.backward(context, *grads)
        found = found if isinstance(found, tuple) else (found,)
        # OneFlow takes no None for an input that wants a gradient.
        return tuple(
            torch.zeros(shape, dtype=dtype, device=device) if found[index] is None else found[index]
            for index, (shape, dtype, device) in zip(places, shapes, strict=True)
        )

    base = torch._oneflow_internal.autograd.AutogradFunctionBase
    return base.apply(cls.__name__, forward, backward, *(args[index] for index in places))


def _functions_take_numbers() -> bool:
    members = {"forward": staticmethod(lambda ctx, x, k: x * k), "backward": staticmethod(lambda ctx, g: (g * 2, None))}
    doubled: Any = type("Doubled", (torch.autograd.Function,), members)
    return holds(gradient(lambda values: doubled.apply(values, 2), 1), 2)


add(
    "autograd.Function.apply",
    Role.COMPLETES,
    lambda api, own: classmethod(_apply),
    _functions_take_numbers,
    also="autograd.Function",
)
supply("autograd.function.once_differentiable", as_it_is, bridges=False)


@supplies("autograd.Variable")
def variable(data: Tensor, requires_grad: bool = False, volatile: bool = False) -> Tensor:
    return data.detach().requires_grad_(requires_grad)


def _checkpoint_works() -> bool:
    return "use_reentrant" in inspect.signature(torch.utils.checkpoint.checkpoint).parameters


@corrects("utils.checkpoint.checkpoint", _checkpoint_works)
def checkpoint(
    function: Function, *args: Any, use_reentrant: Any = None, preserve_rng_state: bool = True, **kwargs: Any
) -> Any:
    if use_reentrant is not False and not any(is_tensor(value) and value.requires_grad for value in args):
        with torch.no_grad():  # PyTorch's older kind follows only its inputs.
            return function(*args, **kwargs)
    states, passes = generator_states(), list[None]()

    @contextlib.contextmanager
    def same_draws() -> Iterator[None]:
        is_again = bool(passes) and preserve_rng_state
        passes.append(None)
        with forked_generator(enabled=is_again):
            restore_generators(states if is_again else [])
            yield

    return native.utils.checkpoint.checkpoint(same_draws()(lambda *given: function(*given, **kwargs)), *args)


@corrects("utils.checkpoint.checkpoint_sequential", _checkpoint_works)
def checkpoint_sequential(
    functions: Any, segments: int, input: Tensor, use_reentrant: Any = None, **options: Any
) -> Any:
    layers = list(functions)
    size = len(layers) // segments

    def run(start: int, end: int | None, value: Any) -> Any:
        return functools.reduce(lambda result, layer: layer(result), layers[start:end], value)

    for start in range(0, size * (segments - 1), size):
        input = checkpoint(functools.partial(run, start, start + size), input, use_reentrant=use_reentrant, **options)
    return run(size * (segments - 1), None, input)
