"""The public names of a framework's machinery, and which of them a failure of a script lies in."""

import re
import traceback
from dataclasses import replace
from types import FrameType
from typing import Any

from compat.frameworks import Framework
from compat.protocol.operator_traits import MACHINERY
from compat.protocol.stops import Stop, StopReason, missing
from compat.shims.loading import caller
from compat.worker.script import hooks, users_code

# A failure in one of these is a failure of using the class at all.
_MAIN_METHODS = ("__init__", "__call__", "__iter__", "__next__", "__enter__", "step", "forward")
_KEYWORD = re.compile(r"unexpected keyword argument '(\w+)'")


class Names:
    def __init__(self, framework: Framework) -> None:
        self._framework = framework
        self._apis: dict[type, str] = {}
        for namespace in (*MACHINERY, "torch.nn"):
            for api, kind in hooks.classes_in(framework, namespace):
                self._apis.setdefault(kind, api)

    def of(self, instance: Any) -> str:
        """Returns the name of its class, or of the framework's class that its class comes from."""
        return next((self._apis[kind] for kind in type(instance).__mro__ if kind in self._apis), "")

    def is_own(self, instance: Any) -> bool:
        return type(instance) in self._apis

    def _base_of(self, instance: Any) -> str:
        """A class that has no public name goes by the public class that its module defines."""
        if known := self._framework.inner_classes.get(type(instance).__name__):
            return known
        kinds = [kind for kind in type(instance).__mro__ if kind.__module__.startswith(self._framework.name)]
        public = [self._apis[kind] for kind in kinds if kind in self._apis]
        beside = [api for kind, api in self._apis.items() if kinds and kind.__module__ == kinds[0].__module__]
        return public[-1] if public else next(iter(beside), "")

    def attributed(self, stop: Stop, error: BaseException) -> Stop:
        """Gives the stop the user's line, and the machinery's API if no call of an operator has failed."""
        frames = [(frame, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        users = [caller.place(frame, line) for frame, line in frames if users_code.is_users(frame)]
        stop = replace(stop, where=stop.where if stop.error == "SyntaxError" else next(reversed(users), stop.where))
        if keyword := _KEYWORD.search(str(error)):
            stop = replace(stop, keyword=keyword[1])
        if stop.api or (self._framework.name == "torch" and isinstance(error, SystemExit)):
            return stop
        entered = self._entered([frame for frame, _ in frames])
        owner = getattr(error, "obj", None)
        is_lookup = isinstance(error, AttributeError) and (entered is None or entered.f_code.co_name == "__getattr__")
        if is_lookup and (base := self._base_of(owner)):
            return missing(f"{base}.{error.name}", stop.where)  # type: ignore[attr-defined]
        api = self._api_of(entered) if entered else self._refusing(error)
        is_binding = entered is None and api and isinstance(error, TypeError)
        return replace(stop, api=api, reason=StopReason.SIGNATURE if is_binding else stop.reason)

    def _entered(self, frames: list[FrameType]) -> FrameType | None:
        """Returns the framework's frame that the last line outside the framework has called."""
        entered = None
        for frame in frames:
            if (package := caller.package(frame)) == self._framework.name:
                entered = entered or frame
            elif package != "compat" and not frame.f_code.co_filename.endswith("contextlib.py"):
                entered = None
        return entered

    def _api_of(self, frame: FrameType) -> str:
        name, instance = frame.f_code.co_name, frame.f_locals.get("self")
        if instance is None:
            spaces = [
                space for space in ("torch", "torch.nn.utils", *MACHINERY) if hooks.member(self._framework, space)
            ]
            return next((f"{space}.{name}" for space in spaces if hooks.member(self._framework, f"{space}.{name}")), "")
        if isinstance(instance, self._framework.torch.Tensor):
            return f"torch.Tensor.{name}"
        if name in _MAIN_METHODS or not self.of(instance):
            return self.of(instance) or self._base_of(instance)
        return f"{self._base_of(instance)}.{name}"

    def _refusing(self, error: BaseException) -> str:
        """Python names the function whose parameters do not fit."""
        if named := re.match(r"(\w+)\.(\w+)\(\) ", str(error)):
            for kind, api in self._apis.items():
                if kind.__name__ == named[1]:
                    return api if named[2] in _MAIN_METHODS else f"{api}.{named[2]}"
        return ""
