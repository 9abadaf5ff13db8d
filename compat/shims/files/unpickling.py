"""An unpickler that, with `weights_only`, refuses what PyTorch's own refuses: all that could run a file's code."""

import _compat_pickle
import codecs
import collections
import pickle
from collections.abc import Callable, Mapping
from typing import IO, Any

import numpy as np

_PLAIN = {
    "collections.OrderedDict": collections.OrderedDict,
    "collections.Counter": collections.Counter,
    "_codecs.encode": codecs.encode,
    **{f"builtins.{kind.__name__}": kind for kind in (bytearray, set, complex)},
}
_INSTRUCTIONS = (
    "PROTO STOP GLOBAL NEWOBJ REDUCE BUILD APPEND APPENDS SETITEM SETITEMS MARK TUPLE TUPLE1 TUPLE2 TUPLE3 NONE "
    "NEWFALSE NEWTRUE EMPTY_TUPLE EMPTY_LIST EMPTY_DICT EMPTY_SET BININT BININT1 BININT2 LONG1 BINFLOAT BINUNICODE "
    "SHORT_BINSTRING BINPERSID BINGET LONG_BINGET BINPUT LONG_BINPUT"
)
_ALLOWED = {getattr(pickle, name)[0] for name in _INSTRUCTIONS.split()}
# Only the unpickler that is written in Python lets its instructions be replaced.
_Base: Any = pickle._Unpickler


class Refused(pickle.UnpicklingError):
    """The file holds something that `weights_only` does not allow."""

    def __init__(self, what: str) -> None:
        super().__init__(f"Weights only load failed. Unsupported {what}")
        self.what = what


class Unpickler(_Base):  # type: ignore[misc]
    def __init__(
        self, file: IO[bytes], own: Callable[[str], Any], storage: Callable[..., Any], safe: Mapping[str, Any] | None
    ) -> None:
        """`own` looks up PyTorch's names. `safe` are the others that the user allows, and None allows all."""
        super().__init__(file, encoding="utf-8")
        self._own, self._safe, self.persistent_load = own, safe, storage
        if safe is not None:
            self.dispatch = {
                code: load if code in _ALLOWED else _refusal(code) for code, load in _Base.dispatch.items()
            }
            self.dispatch[pickle.BUILD[0]] = Unpickler._set_state

    def find_class(self, module: str, name: str) -> Any:
        today = _compat_pickle.NAME_MAPPING.get(
            (module, name), (_compat_pickle.IMPORT_MAPPING.get(module, module), name)
        )
        whole = ".".join(today)
        if (found := self._own(whole)) is not None:
            return found
        if self._safe is not None:
            if (found := {**_PLAIN, **self._safe}.get(whole.replace("numpy._core.", "numpy.core."))) is None:
                raise Refused(f"global: {whole}")
            return found
        if module.partition(".")[0] == "torch":
            raise pickle.UnpicklingError(f"it holds a {whole}")
        old_numpy = module.startswith("numpy._core") and np.__version__.startswith("1.")
        return super().find_class(module.replace("._core", ".core") if old_numpy else module, name)

    def _set_state(self) -> None:
        kind = type(self.stack[-2])
        if kind is not collections.OrderedDict and kind not in (self._safe or {}).values():
            raise Refused(f"state of a {kind.__name__}")
        self.load_build()


def _refusal(code: int) -> Callable[[Any], None]:
    def refuse(unpickler: Any) -> None:
        raise Refused(f"operand {code}")

    return refuse
