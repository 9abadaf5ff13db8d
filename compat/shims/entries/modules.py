"""The methods of `nn.Module` and of its containers."""

import itertools
from collections import OrderedDict
from collections.abc import Iterator
from typing import Any

from ..basics import Handle, floats
from ..framework import Tensor, nn, original, torch
from ..table import ABSENT, Function, Role, add, corrects, from_classes, supplies, supply, wraps
from .tensors import destination

_HOOKS = ("_forward_hooks", "_forward_pre_hooks", "_backward_hooks", "_state_dict_hooks", "_load_state_dict_pre_hooks")
_UNASSIGNED: dict[int, tuple[Tensor, bool]] = {}


@corrects("nn.Module.to", lambda: nn.Module().to(device=None, dtype=None, non_blocking=True))
def to(self: Any, *args: Any, **kwargs: Any) -> Any:
    device, dtype, _ = destination(args, kwargs)
    if dtype is not None and not dtype.is_floating_point:
        raise TypeError(f"nn.Module.to only accepts floating point or complex dtypes, but got desired dtype={dtype}")

    def convert(tensor: Tensor) -> Tensor:
        wanted = dtype if dtype is not None and tensor.is_floating_point() else tensor.dtype
        return tensor.to(device=tensor.device if device is None else device, dtype=wanted)

    return self if device is None and dtype is None else self._apply(convert)


supply("nn.Module.type", lambda self, dst_type: self._apply(lambda tensor: tensor.type(dst_type)), bridges=False)
supply("nn.Module._version", 1, bridges=False)


def clear_gradients(parameters: Any, set_to_none: bool) -> None:
    for parameter in parameters:
        if set_to_none:
            parameter.grad = None
        elif parameter.grad is not None:
            parameter.grad = torch.zeros_like(parameter) if parameter.grad.requires_grad else parameter.grad.zero_()


def _leaves_none() -> bool:
    holder = nn.ParameterList([nn.Parameter(floats(1))])
    holder[0].grad = floats(1)
    holder.zero_grad()
    return holder[0].grad is None


@corrects("nn.Module.zero_grad", _leaves_none)
def zero_grad(self: Any, set_to_none: bool = True) -> None:
    clear_gradients(self.parameters(), set_to_none)


def _states_work() -> bool:
    state = nn.ParameterList([nn.Parameter(floats(1))]).state_dict()
    return not state["0"].requires_grad and "version" in state._metadata[""]


@corrects("nn.Module.state_dict", _states_work, also="nn.Module.load_state_dict")
def state_dict(self: Any, destination: Any = None, prefix: str = "", keep_vars: bool = False) -> Any:
    if destination is None:
        destination = OrderedDict()
        destination._metadata = OrderedDict()
    if hasattr(destination, "_metadata"):
        destination._metadata[prefix[:-1]] = {"version": self._version}
    return original("torch.nn.Module.state_dict")(self, destination, prefix, keep_vars)


@corrects("nn.Module._save_to_state_dict", _states_work)
def _save_to_state_dict(self: Any, destination: Any, prefix: str, keep_vars: bool) -> None:
    for name, tensor in itertools.chain(self._parameters.items(), self._buffers.items()):
        if tensor is not None and name not in self._non_persistent_buffers_set:
            destination[prefix + name] = tensor if keep_vars else tensor.detach()
    if hasattr(type(self), "get_extra_state"):
        raise NotImplementedError("OneFlow's modules cannot load an extra state")


add("nn.modules.batchnorm._NormBase._version", Role.CORRECTS, lambda api, own: 2, _states_work)


@wraps("nn.Module.load_state_dict", Role.COMPLETES, lambda: nn.Module().load_state_dict({}, assign=False))
def _taking_assign(own: Function) -> Function:
    def load_state_dict(self: Any, state_dict: Any, strict: bool = True, assign: bool = False) -> Any:
        if assign:
            raise NotImplementedError("no shim takes load_state_dict(assign=True): leave it out to copy the values")
        return own(self, state_dict if hasattr(state_dict, "copy") else dict(state_dict), strict)

    return load_state_dict


def _hooks_work() -> bool:
    return nn.Module().register_forward_hook(print) is not None


def _registering(table: str) -> Function:
    def register(self: Any, hook: Function, *, prepend: bool = False) -> Handle:
        handle = Handle(hooks := getattr(self, table), hook)
        hooks.move_to_end(handle.id, last=not prepend)
        return handle

    return register


corrects("nn.Module.register_forward_hook", _hooks_work)(_registering("_forward_hooks"))
corrects("nn.Module.register_forward_pre_hook", _hooks_work)(_registering("_forward_pre_hooks"))


@corrects("nn.Module.__call__", _hooks_work)
def _call(self: Any, /, *args: Any, **kwargs: Any) -> Any:
    """A hook may remove itself while it runs."""
    for hook in tuple(self._forward_pre_hooks.values()) if self._forward_pre_hooks else ():
        if (changed := hook(self, args)) is not None:
            args = changed if isinstance(changed, tuple) else (changed,)
    output = self.forward(*args, **kwargs)
    for hook in tuple(self._forward_hooks.values()) if self._forward_hooks else ():
        if (changed := hook(self, args, output)) is not None:
            output = changed
    return output


@wraps("nn.Module.__getstate__", Role.CORRECTS, _hooks_work)
def _with_hooks(own: Function) -> Function:
    return lambda self: own(self) if self._is_ddp_module else vars(self).copy()


@wraps("nn.Module.__setstate__", Role.CORRECTS, _hooks_work)
def _keeping_hooks(own: Function) -> Function:
    def set_state(self: Any, state: dict[str, Any]) -> None:
        own(self, state)
        vars(self).update({name: state[name] for name in _HOOKS if name in state})

    return set_state


@supplies("nn.Module._register_load_state_dict_pre_hook", bridges=False)
def _before_loading(self: Any, hook: Function, with_module: bool = False) -> Handle:
    return Handle(self._load_state_dict_pre_hooks, (lambda *args: hook(self, *args)) if with_module else hook)


def _named_modules(module: Any, prefix: str) -> Iterator[tuple[str, Any]]:
    yield prefix, module
    for name, child in module._modules.items():
        yield from () if child is None else _named_modules(child, f"{prefix}.{name}" if prefix else name)


def _lists_duplicates() -> bool:
    return not list(nn.Module().named_parameters(remove_duplicate=False))


@wraps("nn.Module.named_modules", Role.COMPLETES, _lists_duplicates)
def _with_duplicate_modules(own: Function) -> Function:
    def named_modules(self: Any, memo: Any = None, prefix: str = "", remove_duplicate: bool = True) -> Any:
        return own(self, memo, prefix) if remove_duplicate else _named_modules(self, prefix)

    return named_modules


@wraps("nn.Module.named_parameters nn.Module.named_buffers", Role.COMPLETES, _lists_duplicates)
def _with_duplicate_members(own: Function) -> Function:
    def named(self: Any, prefix: str = "", recurse: bool = True, remove_duplicate: bool = True) -> Any:
        if remove_duplicate:
            return own(self, prefix, recurse)
        modules = _named_modules(self, prefix) if recurse else [(prefix, self)]
        return (pair for path, module in modules for pair in own(module, path, False))

    return named


@supplies("nn.Module.set_submodule")
def set_submodule(self: Any, target: str, module: Any, strict: bool = False) -> None:
    *path, name = target.split(".")
    for step in path:
        self = getattr(self, step)
    if strict:
        getattr(self, name)
    setattr(self, name, module)


@supplies("nn.Buffer")
def buffer(data: Tensor, *, persistent: bool = True) -> Tensor:
    """It registers itself when it is assigned to a module."""
    tensor = data.detach()
    _UNASSIGNED[id(tensor)] = tensor, persistent
    return tensor


@wraps("nn.Module.__setattr__", Role.SUPPLIES, lambda: nn.Buffer)
def registering_buffers(assign: Function) -> Function:
    def register_or_assign(module: Any, name: str, value: Any) -> None:
        if made := _UNASSIGNED.pop(id(value), None):
            module.register_buffer(name, *made)
        else:
            assign(module, name, value)

    return register_or_assign


def _refilled(container: Any, modules: list[Any]) -> Any:
    container._modules.clear()
    for index, module in enumerate(modules):
        container.add_module(str(index), module)
    return container


@supplies("nn.Sequential.append")
def append(self: Any, module: Any) -> Any:
    self.add_module(str(len(self)), module)
    return self


@supplies("nn.Sequential.extend nn.Sequential.__iadd__")
def extend(self: Any, sequential: Any) -> Any:
    for module in list(sequential):
        append(self, module)
    return self


@supplies("nn.Sequential.insert")
def insert(self: Any, index: int, module: Any) -> Any:
    modules = list(self)
    modules.insert(index, module)
    return _refilled(self, modules)


@supplies("nn.Sequential.pop nn.ModuleList.pop")
def pop(self: Any, key: int) -> Any:
    modules = list(self)
    removed = modules.pop(key)
    _refilled(self, modules)
    return removed


supply("nn.Sequential.__add__", lambda self, other: nn.Sequential(*self, *other), bridges=False)
supply("nn.ModuleList.__add__", lambda self, other: nn.ModuleList([*self, *other]), bridges=False)


def _counting_from_zero(api: str, own: Any) -> Any:
    def delete(self: Any, index: Any) -> None:
        own(self, index)
        _refilled(self, list(self))

    return own if own is ABSENT else delete


def _renumbers() -> bool:
    sequence = nn.Sequential(nn.Module(), nn.Module())
    del sequence[0]
    return list(sequence._modules) == ["0"]


add("nn.Sequential.__delitem__", Role.CORRECTS, _counting_from_zero, _renumbers)
add("nn.DataParallel nn.parallel.DataParallel", Role.SUPPLIES, from_classes("wrappers"))
add(
    "ao.quantization.QuantStub ao.quantization.DeQuantStub "
    "nn.quantized.FloatFunctional ao.nn.quantized.FloatFunctional",
    Role.SUPPLIES,
    from_classes("markers"),
)
