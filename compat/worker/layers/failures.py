"""The layer that knows which call failed, and crosses a failure where PyTorch has an exact other spelling."""

import ast
import re
import traceback
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any

from compat.protocol import spellings
from compat.protocol.calls import Form, Signature
from compat.protocol.last_call import LastCall
from compat.protocol.literals import NoLiteral, literal
from compat.protocol.stops import Stop, missing
from compat.shims.loading import caller
from compat.shims.loading.placeholders import Missing, Placeholder
from compat.worker.swap.bridges import BRIDGES, bridge, completed_constructor
from compat.worker.swap.imports import Swap
from compat.worker.swap.intercept import Invocation, Proceed


class Guard:
    def __init__(
        self, swap: Swap, last_call: LastCall, signatures: dict[str, tuple[Signature, ...]], sync: bool
    ) -> None:
        """`sync` waits after each call, since an asynchronous failure would surface at a later one."""
        self._swap, self._last_call, self._signatures, self._sync = swap, last_call, signatures, sync
        self._failure: tuple[BaseException, Stop] | None = None

    def __call__(self, invocation: Invocation, proceed: Proceed) -> Any:
        if invocation.missing:
            self._swap.absences.cross(missing(invocation.api, invocation.place))
        self._last_call.mark(invocation.api)
        try:
            result = proceed(invocation)
            if self._sync:
                self._swap.framework.sync()
        except Exception as error:
            result = self._cross(invocation, proceed, error)
        self._last_call.mark("")
        return result

    def _cross(self, invocation: Invocation, proceed: Proceed, error: Exception) -> Any:
        where = invocation.place
        absent = [each for each in (*invocation.args, *invocation.kwargs.values()) if isinstance(each, Placeholder)]
        if absent and caller.importing_library(invocation.frame):
            return absent[0]
        if absent or invocation.missing:
            stop = missing(absent[0].api if absent else invocation.api, where)
        else:
            stop = self._swap.framework.stop_for(error, invocation.api, where)
        if not caller.guarded(invocation.frame, (type(error).__name__,)) and self._signatures:
            for alternative in self._alternatives(invocation, error):
                try:
                    result = proceed(alternative)
                except Exception:
                    continue
                self._swap.absences.cross(stop)
                return result
        self._failure = error, stop
        raise error

    def _alternatives(self, invocation: Invocation, error: Exception) -> Iterator[Invocation]:
        if invocation.missing or (invocation.form is Form.MODULE and not invocation.constructs):
            return
        # Any other failure may have come after a write, which must not happen twice.
        if isinstance(error, (TypeError, AssertionError)) or invocation.constructs:
            for signature in self._signatures.get(invocation.api, ()):
                for args, kwargs in _respellings(signature, invocation.args, invocation.kwargs):
                    yield replace(invocation, args=args, kwargs=kwargs)
        if invocation.api in BRIDGES and isinstance(error, TypeError) and not invocation.constructs:
            yield replace(invocation, function=bridge(invocation.api))
        if invocation.constructs and isinstance(error, TypeError):
            yield replace(invocation, function=completed_constructor(invocation.api, invocation.function))

    def stop_for(self, error: BaseException, api: str = "") -> Stop:
        """`api` is the call that the worker itself was making, if any."""
        if self._failure and self._failure[0] in (error, error.__cause__):
            return self._failure[1]
        torch, where, entered = self._swap.framework.torch, "", ""
        for frame, line in traceback.walk_tb(error.__traceback__):
            if caller.package(frame) not in ("compat", "importlib", self._swap.framework.name):
                where, entered = caller.place(frame, line), ""
            elif where and not entered and caller.package(frame) == self._swap.framework.name:
                entered = frame.f_code.co_name  # It is the function that the model's last line called.
        if isinstance(error, Missing):
            return missing(error.api, where)
        if isinstance(error, AttributeError) and self._signatures:
            owner = error.obj if isinstance(error.obj, type) else type(error.obj)
            kinds = [each for each in owner.__mro__ if each.__module__.startswith(self._swap.framework.name)]
            if issubclass(owner, torch.Tensor):
                return missing(f"torch.Tensor.{error.name}", where)
            if kinds and getattr(torch.nn, kinds[0].__name__, None) is kinds[0]:
                return missing(f"torch.nn.{kinds[0].__name__}.{error.name}", where)
        stop = self._swap.framework.stop_for(
            error, api or self._refusing_function(error) or self._swap.untapped.get(entered, ""), where
        )
        if isinstance(error, SyntaxError) and error.filename:
            return replace(stop, where=f"{Path(error.filename).name}:{error.lineno}", lacks=error.filename)
        return replace(stop, lacks=_absent_name(error))

    def _refusing_function(self, error: BaseException) -> str:
        """Which of the framework's functions that have no tap rejected its arguments, if one did."""
        named = re.match(r"(Module\.)?(\w+)\(\) ", str(error)) if isinstance(error, TypeError) else None
        if named is None:
            return ""
        return f"torch.nn.Module.{named[2]}" if named[1] else self._swap.untapped.get(named[2], "")


def _absent_name(error: BaseException | None) -> str:
    """Returns the dotted name whose absence this error comes from, if there is one."""
    while error is not None:
        if isinstance(error, ImportError) and error.name:
            member = re.match(r"cannot import name '(\w+)'", str(error))
            return f"{error.name}.{member[1]}" if member else error.name
        if isinstance(error, NameError):
            return f"builtins.{error.name}"
        if isinstance(error, AttributeError) and isinstance(error.obj, ModuleType):
            return f"{error.obj.__name__}.{error.name}"
        if isinstance(error, AttributeError) and error.name:
            owner = error.obj if isinstance(error.obj, type) else type(error.obj)
            return f"{owner.__module__}.{owner.__name__}.{error.name}"
        error = error.__cause__ or error.__context__
    return ""


def _respellings(
    signature: Signature, args: tuple[Any, ...], kwargs: dict[str, Any]
) -> Iterator[spellings.Spelling[Any]]:
    bound = spellings.bind(signature, args, kwargs)
    if bound is None:
        return
    idle = {
        each.name for each in signature if each.name in bound and spellings.is_default(each, _text(bound[each.name]))
    }
    options = [(args, kwargs)]
    for names in (idle & kwargs.keys(), idle):
        if names and (shorter := spellings.without(signature, bound, len(args), names, _value)):
            options.append(shorter)
            yield shorter
    for positional, keywords in options:
        given = spellings.bind(signature, positional, keywords) or {}
        yield from (spelling for _, spelling in spellings.more_positional(signature, given, len(positional), _value))
        yield from spellings.more_defaults(signature, given, len(positional), _value)


def _text(value: Any) -> str:
    try:
        return literal(value)
    except NoLiteral:
        return ""


def _value(default: str) -> Any:
    """A default that is no plain literal becomes one that no framework accepts."""
    try:
        return ast.literal_eval(default)
    except ValueError:
        return NotImplemented
