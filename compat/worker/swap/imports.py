"""The modules that a model's code gets when it imports any of the frameworks."""

import builtins
import importlib
import importlib.abc
import importlib.machinery
import inspect
import sys
from collections.abc import Callable, Mapping, Sequence
from types import FrameType, ModuleType
from typing import Any

from compat.frameworks import FRAMEWORKS, Framework
from compat.frameworks.base import VISION_OPERATORS
from compat.protocol.operator_traits import DECORATORS
from compat.shims.entries.stand_ins import as_it_is, keeps_its_function
from compat.shims.framework import ORIGINALS
from compat.shims.loading import caller
from compat.shims.loading.distributions import Distributions
from compat.shims.loading.version import claimed_version
from compat.worker.swap import readers
from compat.worker.swap.bridges import holds_operators
from compat.worker.swap.classes import CLASS_BRIDGES
from compat.worker.swap.intercept import Taps
from compat.worker.swap.missing_names import Absences

_NOT_MODELS = ("compat", "torchgen", "functorch", "triton")
_ABSENT = object()


class Facade(ModuleType):
    """Forwards to one of the framework's modules. Where that is None, all of its names are absent."""

    def __init__(self, swap: "Swap", path: str, real: ModuleType | None) -> None:
        super().__init__(real.__name__ if real else path)
        vars(self).update(_compat=(swap, path, real), __path__=[], __spec__=importlib.machinery.ModuleSpec(path, None))

    def __getattr__(self, name: str) -> Any:
        swap, path, real = vars(self)["_compat"]
        return swap.look_up(path, real, name, sys._getframe(1))

    def __setattr__(self, name: str, value: object) -> None:
        swap, _, real = vars(self)["_compat"]
        if not isinstance(value, Facade) and not name.startswith("__"):
            swap.changed = swap.changed or not caller.in_library(sys._getframe(1))
            setattr(real or ModuleType(""), name, value)
            vars(self)[name] = value

    def __dir__(self) -> list[str]:
        return dir(vars(self)["_compat"][2])


class Swap(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def __init__(self, framework: Framework) -> None:
        self.framework = framework
        self.taps = Taps(framework)
        self.absences = Absences(framework, self.taps)
        self._readers = readers.Readers(framework, self.absences)
        self.changed = False
        """A model has assigned to one of the framework's names."""
        self.untapped: dict[str, str] = {}
        """The functions handed out that are no operators, such as `checkpoint`, by their own names."""
        self.looked_up: Callable[[str, FrameType], None] = lambda api, frame: None
        """Told of each use of a name that is neither an operator nor a module."""
        self._facades: dict[str, Facade] = {}
        self._import = builtins.__import__
        self._has_shims = bool(ORIGINALS)

    def install(self, sources: str) -> None:
        builtins.__import__ = self._swapped_import
        sys.meta_path[:0] = (
            self,
            Distributions(sources, None if self.framework.name == "torch" else self._claimed_version),
        )

    def _claimed_version(self) -> str:
        self.absences.supplied.add("torch.__version__")
        return claimed_version()

    def facade(self, path: str) -> Facade:
        if path not in self._facades:
            self._facades[path] = Facade(self, path, self._real_module(path))
        return self._facades[path]

    def _real_module(self, path: str) -> ModuleType | None:
        parent, _, name = path.rpartition(".")
        if not parent:
            return sys.modules[self.framework.name]
        real = vars(self.facade(parent))["_compat"][2]
        if real is None or path.startswith("torch.ops"):
            return None
        try:
            return self._import(f"{real.__name__}.{name}", fromlist=["__name__"])
        except ImportError:
            member = vars(real).get(name)
            return member if isinstance(member, ModuleType) else None

    def look_up(self, path: str, real: ModuleType | None, name: str, frame: FrameType) -> Any:
        spelled, (dialect, dot, namespace) = f"{path}.{name}", path.partition(".")
        api, foreign = f"torch{dot}{namespace}.{name}", dialect != self.framework.name
        if name == "__all__":
            return getattr(real, name, [each for each in dir(real) if not each.startswith("_")])
        if spelled == "torch.__version__" and foreign and (self._has_shims or caller.is_published(frame)):
            return self._claimed_version()
        if name.startswith("__"):
            return getattr(real, name)
        if api == "torch.jit.script" and not foreign:
            return as_it_is  # TorchScript would hide the calls, and the other side runs it as it is.
        if spelled in ("torch.ops", VISION_OPERATORS):
            return self.facade(spelled)
        spellings = FRAMEWORKS[dialect].spellings
        if foreign and spelled in spellings.namespaces:
            return self.facade(spelled)
        if (translation := spellings.translate(spelled, self.facade("torch"), native=not foreign)) is not None:
            return translation
        value = self._member(path, real, name)
        if value is _ABSENT or (
            foreign and caller.is_published(frame) and api in DECORATORS and not keeps_its_function(value)
        ):
            if not self.absences.note(api, frame):
                raise AttributeError(f"module '{path}' has no attribute '{name}'")
            if api in readers.DOWNLOADERS:
                return self._readers.load_downloaded
            substitute = None if f"{api}.load_url" in readers.DOWNLOADERS else self.absences.substitute(api)
            return self.facade(spelled) if substitute is None else substitute
        is_bare = self.framework.name != "torch" and api not in ORIGINALS
        if api in (readers.LOAD, *readers.DOWNLOADERS) and is_bare and foreign and readers.LOAD not in ORIGINALS:
            value = self._readers.load if api == readers.LOAD else self._readers.load_downloaded
        if not isinstance(value, ModuleType) and (
            isinstance(value, type) or not callable(value) or not holds_operators(path)
        ):
            self.looked_up(api, frame)
        if api in CLASS_BRIDGES and is_bare and isinstance(value, type):
            return self.absences.bridged_class(api, value)
        if isinstance(value, ModuleType) and value.__name__.partition(".")[0] == self.framework.name:
            value = self._facades.setdefault(spelled, Facade(self, spelled, value))
        elif callable(value) and not isinstance(value, type) and holds_operators(path):
            value = self.taps.function(api, value)
        else:
            if inspect.isroutine(value):
                self.untapped[name] = api
            return value
        vars(self.facade(path))[name] = value
        return value

    def _member(self, path: str, real: ModuleType | None, name: str) -> Any:
        if path == VISION_OPERATORS:
            try:
                return self.framework.vision_operator(name)
            except AttributeError:
                return _ABSENT
        if path == "torch.ops" and self.framework.name == "torch":
            real = self.framework.torch.ops
        return getattr(real, name, _ABSENT) if real is not None else _ABSENT

    def _swapped_import(
        self,
        name: str,
        globals: Mapping[str, Any] | None = None,
        locals: Mapping[str, Any] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        dialect = name.partition(".")[0]
        if not level and dialect not in FRAMEWORKS and dialect not in sys.stdlib_module_names:
            self._note_import(dialect, sys._getframe(1))
        if dialect == "safetensors" and not level:
            self._readers.watch_safetensors(self._import(dialect))
        if level or dialect not in FRAMEWORKS or globals is None:
            return self._import(name, globals, locals, fromlist or (), level)
        if str(globals.get("__name__")).partition(".")[0] in (self.framework.name, *_NOT_MODELS):
            return self._import(name, globals, locals, fromlist or (), level)
        if dialect != self.framework.name:
            sys.modules.setdefault(dialect, self.facade(dialect))
        facade, frame = self.facade(name), sys._getframe(1)
        real = vars(facade)["_compat"][2]
        if real is None and name not in FRAMEWORKS[dialect].spellings.namespaces and not name.startswith("torch.ops"):
            if not self.absences.note(name.replace(dialect, "torch", 1), frame):
                raise ModuleNotFoundError(f"No module named '{name}'", name=name)
            if not fromlist:
                self._attach(name)
        elif real is not None:
            self._import(real.__name__, fromlist=[each for each in fromlist or () if each != "*"])
        return facade if fromlist else self.facade(dialect)

    def _note_import(self, package: str, frame: FrameType) -> None:
        if caller.is_published(frame):
            self.absences.imported[caller.package(frame)].add(package)
        elif caller.package(frame) not in ("compat", *sys.stdlib_module_names):
            self.absences.imported[None].add(package)

    def _attach(self, path: str) -> None:
        """After `import torch.a.b`, naming `torch.a.b` is no further absence."""
        parent, _, name = path.rpartition(".")
        if parent and caller.importing_library(sys._getframe(2)):
            vars(self.facade(parent))[name] = self.facade(path)

    def find_spec(self, fullname: str, *args: object) -> importlib.machinery.ModuleSpec | None:
        """Serves `importlib.import_module`, which does not go through `__import__`."""
        dialect = fullname.partition(".")[0]
        if dialect in FRAMEWORKS and dialect != self.framework.name and vars(self.facade(fullname))["_compat"][2]:
            return importlib.machinery.ModuleSpec(fullname, self, is_package=True)
        return None

    def create_module(self, spec: importlib.machinery.ModuleSpec) -> ModuleType:
        return self.facade(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass
