"""Writes down what a script does with its optimizers and schedulers, as a program that needs none of the script.

Small parameters stand in for the model's: one for each set of parameters that the script always treats alike.
"""

import functools
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from compat.frameworks import Framework
from compat.protocol.calls import Arguments, Call, Form, Operand
from compat.protocol.literals import NoLiteral, literal
from compat.protocol.operator_traits import BACKWARD, CLIPPINGS, OPTIMIZERS, SCHEDULERS
from compat.protocol.script_run import Line
from compat.shims.loading import caller
from compat.worker.script import hooks, users_code
from compat.worker.script.names import Names
from compat.worker.signatures import signature_for

_OPTIMIZER = "torch.optim.Optimizer"
_ANY_FUNCTION = "lambda step: 1 / (1 + step)"


class Journal:
    def __init__(self, framework: Framework, names: Names, is_kept: bool) -> None:
        self._framework, self._names, self._is_kept = framework, names, is_kept
        self._lines: list[Line] = []
        self._objects: dict[int, tuple[str, Any]] = {}
        self._sets: list[list[Any]] = []
        """The parameters that each `<N>` in the lines stands for."""
        self._options: dict[str, list[dict[str, str]]] = {}
        self._saved: dict[str, str] = {}
        self._depth = 0
        self.optimizers: list[Call] = []

    def install(self) -> None:
        framework, optimizer = self._framework, self._framework.torch.optim.Optimizer
        if not self._is_kept:
            return
        kinds = [*hooks.classes_in(framework, OPTIMIZERS, optimizer), *schedulers(framework)]
        for _, kind in kinds:
            hooks.surround(kind, "__init__", self._construct)
            for name in ("zero_grad", "add_param_group", "state_dict", "load_state_dict", "step"):
                if name in vars(kind) and not (name == "step" and issubclass(kind, optimizer)):
                    hooks.surround(kind, name, functools.partial(self._method, name))
            if kind.__base__ is object:
                hooks.surround(kind, "__getattribute__", self._attribute)
        hooks.surround(framework.torch.nn.Module, "zero_grad", self._zero_module)
        for api in CLIPPINGS:
            hooks.surround(framework.torch.nn.utils, api.rpartition(".")[2], functools.partial(self._clip, api))

    def close(self) -> None:
        self._is_kept = False

    def lines(self) -> tuple[Line, ...]:
        roles: dict[int, list[int]] = {}
        for index, parameters in enumerate(self._sets):
            for parameter in parameters:
                roles.setdefault(id(parameter), []).append(index)
        stand_ins = {role: f"w{number}" for number, role in enumerate(dict.fromkeys(map(tuple, roles.values())))}
        texts = [
            ", ".join(name for role, name in stand_ins.items() if index in role) for index in range(len(self._sets))
        ]
        made = [Line("", f"{name} = weight({name[1:]})", "", name) for name in stand_ins.values()]
        return (*made, *(replace(line, code=_filled(line.code, texts)) for line in self._lines))

    @contextmanager
    def _outermost(self) -> Iterator[bool]:
        is_outermost = self._is_kept and not self._depth
        if is_outermost:
            self._note_changed_options()
        self._depth += 1
        try:
            yield is_outermost
        finally:
            self._depth -= 1
            if is_outermost:
                self._options = self._current_options()

    @contextmanager
    def backward(self) -> Iterator[None]:
        def marks() -> dict[int, tuple[Any, object]]:
            # The gradient is kept too, so that no new one can take its address.
            return {id(one): (one.grad, getattr(one.grad, "_version", object())) for one in self._parameters()}

        before = marks() if self._is_kept else {}
        yield
        if after := self._is_kept and marks():
            changed = {
                key for key, (grad, mark) in after.items() if (grad is not before[key][0] or mark != before[key][1])
            }
            reached = [one for one in self._parameters() if one.grad is not None and id(one) in changed]
            self._write(BACKWARD, f"backward({self._set(reached)})")

    @contextmanager
    def step(self, optimizer: Any, has_closure: bool) -> Iterator[None]:
        with self._outermost() as is_outermost:
            yield
        if is_outermost and (name := self._name(optimizer)):
            parameters = self._set(self._parameters_of(optimizer))
            closure = f", lambda: backward({parameters})" * has_closure
            self._write(self._names.of(optimizer), f"step({name}, [{parameters}]{closure})", needs=(name,))

    def _construct(self, real: Callable[..., None], made: Any, /, *args: Any, **kwargs: Any) -> None:
        is_optimizer = isinstance(made, self._framework.torch.optim.Optimizer)
        with self._outermost() as is_outermost:
            if not is_outermost:
                return real(made, *args, **kwargs)
            if is_optimizer:
                first = args[0] if args else kwargs.get("params")
                given = [dict(item) if isinstance(item, dict) else item for item in first or ()]
                given = [_with_list(item) if isinstance(item, dict) else item for item in given]
                args, kwargs = (given, *args[1:]), {name: one for name, one in kwargs.items() if name != "params"}
            needs: list[str] = []
            arguments = self._arguments(args, kwargs, needs)
            real(made, *args, **kwargs)
            kind = "optimizer" if is_optimizer else "scheduler"
            name, api = f"{kind}{sum(old.startswith(kind) for old, _ in self._objects.values())}", self._names.of(made)
            if self._names.is_own(made) and arguments is not None:
                code = f"{api}({arguments})"
                self.optimizers += self._as_call(api, args[1:], kwargs) if is_optimizer else []
            elif is_optimizer:
                groups = [
                    f"{{'params': [{self._set(self._framework.parameters_of(one))}]}}" for one in made.param_groups
                ]
                code = f"{OPTIMIZERS}.SGD([{', '.join(groups)}], lr=0.125)"
            else:
                return None
            self._objects[id(made)] = name, made
            self._write(api, f"{name} = {code}", name, needs, longest((*args, *kwargs.values())))
        return None

    def _as_call(self, api: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> list[Call]:
        signature = signature_for(self._framework.torch, api, Form.OPTIMIZER, ([], *args), kwargs)
        keywords = {parameter.name: value for parameter, value in zip(signature[1:], args, strict=False)} | kwargs
        try:
            arguments = Arguments(("[x0]",), {name: literal(value) for name, value in keywords.items()})
        except NoLiteral:
            return []
        return [Call(api, Form.OPTIMIZER, arguments, (Operand((3, 4)),), signature)]

    def _method(self, method: str, real: Callable[..., Any], owner: Any, /, *args: Any, **kwargs: Any) -> Any:
        with self._outermost() as is_outermost:
            if not is_outermost or not (name := self._name(owner)):
                return real(owner, *args, **kwargs)
            args = (_with_list(args[0]), *args[1:]) if method == "add_param_group" and args else args
            needs, is_optimizer, kind = [name], name.startswith("optimizer"), self._names.of(owner)
            api = kind if method == "step" else f"{_OPTIMIZER if is_optimizer else kind}.{method}"
            arguments = None if method == "load_state_dict" else self._arguments(args, kwargs, needs)
            result = real(owner, *args, **kwargs)
            if method == "state_dict":
                self._saved[kind] = saved = f"state_of_{name}"
                self._write(api, f"{saved} = copy.deepcopy({name}.state_dict())", saved, needs)
            elif method == "load_state_dict" and kind in self._saved:
                self._write(api, f"{name}.load_state_dict({self._saved[kind]})", needs=(name, self._saved[kind]))
            elif arguments is not None:
                self._write(api, f"{name}.{method}({arguments})", needs=needs)
            return result

    def _attribute(self, real: Callable[..., Any], owner: Any, attribute: str) -> Any:
        value = real(owner, attribute)
        if attribute[0] != "_" and not callable(value) and not self._depth and id(owner) in self._objects:
            name, frame = self._objects[id(owner)][0], caller.outside(sys._getframe(1))
            api = f"{_OPTIMIZER if name.startswith('optimizer') else self._names.of(owner)}.{attribute}"
            is_asked = users_code.is_users(frame) and sys._getframe(2) is frame and not caller.only_asks(frame)
            if is_asked and self._names.is_own(owner) and all(line.api != api for line in self._lines):
                self._write(api, f"{name}.{attribute}", needs=(name,))
        return value

    def _zero_module(self, real: Callable[..., None], module: Any, /, *args: Any, **kwargs: Any) -> None:
        with self._outermost() as is_outermost:
            real(module, *args, **kwargs)
        if is_outermost and (arguments := self._arguments(args, kwargs, [])) is not None:
            holder = f"torch.nn.ParameterList([{self._set(module.parameters())}])"
            self._write("torch.nn.Module.zero_grad", f"{holder}.zero_grad({arguments})")

    def _clip(self, api: str, real: Callable[..., Any], parameters: Any, *args: Any, **kwargs: Any) -> Any:
        listed = [parameters] if isinstance(parameters, self._framework.torch.Tensor) else list(parameters)
        result = real(listed, *args, **kwargs)
        if (arguments := self._arguments((listed, *args), kwargs, [])) is not None:
            self._write(api, f"{api}({arguments})")
        return result

    def _note_changed_options(self) -> None:
        """Writes down what the script itself has assigned to a group, as a schedule by hand does."""
        for name, groups in self._current_options().items():
            for index, (now, then) in enumerate(zip(groups, self._options.get(name, ()), strict=False)):
                for key, text in now.items():
                    if then.get(key) != text:
                        code = f"{name}.param_groups[{index}][{key!r}] = {text}"
                        self._write(f"{_OPTIMIZER}.param_groups", code, needs=(name,))

    def _current_options(self) -> dict[str, list[dict[str, str]]]:
        return {
            name: [_numbers(self._framework.options_of(group)) for group in made.param_groups]
            for name, made in self._objects.values()
            if name.startswith("optimizer")
        }

    def _parameters(self) -> list[Any]:
        optimizers = [made for name, made in self._objects.values() if name.startswith("optimizer")]
        return [parameter for optimizer in optimizers for parameter in self._parameters_of(optimizer)]

    def _parameters_of(self, optimizer: Any) -> list[Any]:
        return [one for group in optimizer.param_groups for one in self._framework.parameters_of(group)]

    def _arguments(self, args: tuple[Any, ...], kwargs: dict[str, Any], needs: list[str]) -> str | None:
        """Returns None where one of them cannot be written down."""
        try:
            keywords = (f"{name}={self._text(value, needs)}" for name, value in kwargs.items())
            return ", ".join([*(self._text(value, needs) for value in args), *keywords])
        except NoLiteral:
            return None

    def _text(self, value: Any, needs: list[str]) -> str:
        tensor = self._framework.torch.Tensor
        if name := self._name(value):
            needs.append(name)
            return name
        if isinstance(value, dict):
            items = ((key, one) for key, one in value.items() if not isinstance(one, str))  # A name may be private.
            return "{" + ", ".join(f"{key!r}: {self._text(one, needs)}" for key, one in items) + "}"
        if isinstance(value, list) and value and all(isinstance(item, tensor) for item in value):
            return f"[{self._set(value)}]"
        if isinstance(value, list):
            return f"[{', '.join(self._text(item, needs) for item in value)}]"
        if isinstance(value, tensor) and value.numel() == 1:
            return literal(value.item())
        return _ANY_FUNCTION if callable(value) else literal(value)

    def _set(self, parameters: Iterable[Any]) -> str:
        self._sets.append(list(parameters))
        return f"<{len(self._sets) - 1}>"

    def _name(self, value: Any) -> str:
        return self._objects.get(id(value), ("", None))[0]

    def _write(self, api: str, code: str, makes: str = "", needs: Iterable[str] = (), length: int = 0) -> None:
        self._lines.append(Line(api, code, users_code.line(), makes, tuple(needs), length))


def schedulers(framework: Framework) -> list[tuple[str, Any]]:
    return [
        (api, kind)
        for api, kind in hooks.classes_in(framework, SCHEDULERS)
        if not api.endswith(".Optimizer") and hasattr(kind, "step")
    ]


def longest(values: Iterable[Any]) -> int:
    """Returns the largest whole number among these values and in their lists."""
    flat = [item for value in values for item in (value if isinstance(value, (list, tuple)) else [value])]
    return max((item for item in flat if type(item) is int), default=0)


def _with_list(group: dict[str, Any]) -> dict[str, Any]:
    """A generator of parameters can be read only once."""
    given = group.get("params")
    return group | {"params": list(given)} if isinstance(given, Iterator) else group


def _numbers(options: dict[str, Any]) -> dict[str, str]:
    plain = {name: one for name, one in options.items() if name != "params" and isinstance(one, (int, float, tuple))}
    return {name: literal(one, lambda tensor: "None") for name, one in plain.items()}


def _filled(code: str, texts: list[str]) -> str:
    parts = code.replace(">", "<").split("<")
    return "".join(texts[int(part)] if index % 2 else part for index, part in enumerate(parts))
