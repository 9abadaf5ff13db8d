"""From a recipe to a model, out of its unmodified source."""

import functools
import importlib
import importlib.abc
import importlib.machinery
import importlib.util
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

from compat.frameworks import Framework
from compat.protocol.recipe import Recipe, Source
from compat.protocol.text import on_disk
from compat.shims.loading import libraries
from compat.shims.loading.caller import LIBRARIES
from compat.worker.model.image_size import build_at_size


class PackageFinder(importlib.abc.MetaPathFinder):
    """Finds the named packages in a folder, and nothing else that lies beside them."""

    def __init__(self, folder: str, names: tuple[str, ...]) -> None:
        self._folder, self._names = folder, names

    def find_spec(self, fullname: str, *args: object) -> importlib.machinery.ModuleSpec | None:
        return importlib.machinery.PathFinder.find_spec(fullname, [self._folder]) if fullname in self._names else None


@dataclass(frozen=True)
class Loaded:
    build: Callable[[], Any]
    example_inputs: Callable[[int], Any] | None = None
    training_loss: Callable[[Any], Any] | None = None


def install_libraries(sources: str, framework: Framework) -> None:
    sys.meta_path.insert(0, PackageFinder(sources, LIBRARIES))
    # These register kernels with PyTorch's dispatcher, and no model's Python needs them.
    sys.modules["torchvision._meta_registrations"] = ModuleType("torchvision._meta_registrations")
    if not framework.loads_torchvision_extension:
        libraries.leave_out_torchvision_extension()


def left_out(framework: Framework) -> set[str]:
    """What the framework would need for the parts of torchvision that `install_libraries` replaces."""
    if framework.loads_torchvision_extension or "torchvision" not in sys.modules:
        return set()
    return {"torch.ops.load_library", "torch.library"}


def load(recipe: Recipe) -> Loaded:
    name, arguments = recipe.builder, recipe.arguments
    if recipe.source is Source.TORCHVISION:
        return Loaded(lambda: importlib.import_module("torchvision.models").get_model(name, **arguments))
    if recipe.source is Source.TIMM:
        return Loaded(lambda: importlib.import_module("timm").create_model(name, **arguments))
    if recipe.source is Source.FLOWVISION:
        registry = importlib.import_module("flowvision.models").ModelCreator
        # Some builders change their module's globals, which would reach the next model.
        family = importlib.reload(sys.modules[registry._model_entrypoints[name].__module__])
        return Loaded(lambda: build_at_size(family, functools.partial(registry.create_model, name), arguments))
    location = on_disk(recipe.location)
    module = _run_file(Path(location)) if recipe.source is Source.FILE else importlib.import_module(location)
    builder = getattr(module, name)
    hooks = (getattr(module, hook, None) for hook in ("example_inputs", "training_loss"))
    return Loaded(lambda: builder(**arguments), *hooks)


def _run_file(path: Path) -> ModuleType:
    """As a module of its package, where it has one, so that relative imports work."""
    parts, folder = [path.stem], path.parent
    while (folder / "__init__.py").exists() and folder.name.isidentifier() and folder.name not in sys.modules:
        parts.insert(0, folder.name)
        folder = folder.parent
    if len(parts) > 1:
        sys.meta_path.insert(0, PackageFinder(str(folder), (parts[0],)))
    name = ".".join([*parts[:-1], "_model_file"])
    module = ModuleType(name)
    module.__file__, module.__package__ = str(path), ".".join(parts[:-1])
    sys.modules[name] = module
    exec(compile(path.read_bytes(), str(path), "exec", dont_inherit=True), vars(module))
    return module


def is_users(recipe: Recipe) -> bool:
    return recipe.source in (Source.FILE, Source.MODULE, Source.SCRIPT)


@contextmanager
def scope(recipe: Recipe, installed: tuple[str, ...], sources: str) -> Iterator[set[str]]:
    """Lets a user's code find its neighbours, and forgets them afterwards: the next model has its own `layers.py`.

    Yields the files of the user's modules, which are known on exit. `installed` are the interpreter's own folders.
    """
    files: set[str] = set()
    if not is_users(recipe):
        yield files
        return
    path, finders, before = sys.path[:], sys.meta_path[:], set(sys.modules)
    if recipe.source in (Source.FILE, Source.SCRIPT):
        sys.path.insert(0, str(Path(on_disk(recipe.location)).parent))
    elif Path(recipe.root).name in ("site-packages", "dist-packages"):
        sys.meta_path.insert(0, PackageFinder(recipe.root, (recipe.location.partition(".")[0],)))
    elif recipe.root:
        sys.path.insert(0, on_disk(recipe.root))
    importlib.invalidate_caches()
    try:
        with _bytecode_only_in((sources, *(each for each in installed if "-packages/" in each))):
            yield files
    finally:
        for name in set(sys.modules) - before:
            known = vars(sys.modules[name]) if isinstance(sys.modules[name], ModuleType) else {}
            origin = str(known.get("__file__") or next(iter(known.get("__path__", ())), ""))
            if Path(origin).is_absolute() and not origin.startswith((*installed, sources)):
                files.add(origin)
                del sys.modules[name]
        sys.path[:] = path
        sys.meta_path[:] = [each for each in sys.meta_path if each in finders or not isinstance(each, PackageFinder)]


@contextmanager
def _bytecode_only_in(folders: tuple[str, ...]) -> Iterator[None]:
    """Not for the user's files: bytecode is keyed by whole seconds, so a quick edit would go unseen."""
    kind: Any = importlib.machinery.SourceFileLoader
    write = kind.set_data

    def write_if_installed(loader: Any, *args: Any, **kwargs: Any) -> None:
        if loader.path.startswith(folders):
            write(loader, *args, **kwargs)

    kind.set_data = write_if_installed
    try:
        yield
    finally:
        kind.set_data = write
