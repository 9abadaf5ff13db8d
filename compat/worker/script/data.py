"""A script's data: each shuffle is shared, each batch is seen, and a long pass over a loader is cut short."""

import copy
import itertools
import random
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from compat.frameworks.base import Framework, dtype_name
from compat.protocol import limits
from compat.protocol.script_run import LOADER, WORKERS, WORKERS_THAT_DRAW, ScriptSetup, Seen
from compat.worker.script import hooks
from compat.worker.script.anchors import Anchors
from compat.worker.script.log import Log

_DATA = "torch.utils.data"
_SHUFFLING = ("RandomSampler", "SubsetRandomSampler", "WeightedRandomSampler", "DistributedSampler")
_IN_THIS_PROCESS = {"num_workers": 0, "persistent_workers": False, "timeout": 0, "pin_memory": False}
_SAMPLES = "_compat_samples"


class Shuffles:
    """Each run takes the leading run's order, as long as its own is of the same sort and repeats in the same places."""

    def __init__(self, framework: Framework, setup: ScriptSetup, log: Log, anchors: Anchors) -> None:
        self._framework, self._setup, self._log, self._anchors = framework, setup, log, anchors
        self._firsts: dict[bytes, int] = {}
        self._count = 0
        self._numpy_state = np.random.get_state()

    def install(self) -> None:
        for name in _SHUFFLING:
            if (kind := hooks.member(self._framework, f"{_DATA}.{name}")) is not None:
                hooks.surround(kind, "__iter__", self._sampling(name))
        hooks.surround(hooks.member(self._framework, _DATA), "random_split", self._split)
        hooks.surround(np.random, "seed", self._seed_numpy)

    def _seed_numpy(self, real: Callable[..., None], seed: Any = None) -> None:
        real(0 if seed is None else seed)
        self.remember_numpy()

    def remember_numpy(self) -> None:
        self._numpy_state = np.random.get_state()

    def _sampling(self, name: str) -> hooks.Around:
        def iterate(real: Callable[..., Any], sampler: Any) -> Iterator[int]:
            # A framework may shuffle with NumPy's generator, which must stay alike for the script on both sides.
            scripts = np.random.get_state()
            np.random.set_state(self._numpy_state)
            try:
                own = [int(index) for index in real(sampler)]
            finally:
                self._numpy_state = np.random.get_state()
                np.random.set_state(scripts)
            is_loaders = name == "RandomSampler" and self._log.loading
            is_whole = not getattr(sampler, "replacement", False) and getattr(sampler, "num_replicas", 1) == 1
            yield from self._shared(LOADER if is_loaders else f"{_DATA}.{name}", own, is_whole)

        return iterate

    def _split(self, real: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        parts = real(*args, **kwargs)
        order = iter(self._shared(f"{_DATA}.random_split", [int(i) for part in parts for i in part.indices], True))
        for part in parts:
            part.indices = list(itertools.islice(order, len(part.indices)))
        return parts

    def _shared(self, api: str, own: list[int], draws_each_once: bool) -> list[int]:
        indices, self._count = np.array(own, np.int64), self._count + 1
        is_long = len(np.unique(indices)) >= limits.SHORTEST_SHUFFLE
        first = self._firsts.setdefault(indices.tobytes(), self._count) if is_long else self._count
        sort = {
            "length": len(own),
            "number of samples that come twice": len(own) - len(set(own)) if draws_each_once else 0,
            "being left in order": int(is_long and own == sorted(own)),
            "distance to the shuffle that it repeats": 0 if self._setup.fresh_draws else self._count - first,
        }
        self._log.note(Seen.SHUFFLE, api, sort)
        leading = self._anchors.exchange(api, np.concatenate([list(sort.values()), indices]))
        is_alike = leading is not None and leading[: len(sort)].tolist() == list(sort.values())
        return leading[len(sort) :].tolist() if leading is not None and is_alike else own


class Loaders:
    """They load in the script's own process, where draws are shared. Probes check what other processes would do."""

    def __init__(self, framework: Framework, setup: ScriptSetup, log: Log, draw_count: Callable[[], int]) -> None:
        self._framework, self._setup, self._log, self._draw_count = framework, setup, log, draw_count
        self.cut_passes = self.cut_batches = 0

    def install(self) -> None:
        kind = hooks.member(self._framework, LOADER)
        hooks.surround(kind, "__init__", self._construct)
        hooks.surround(kind, "__iter__", self._iterate)

    def _construct(self, real: Callable[..., None], loader: Any, *args: Any, **kwargs: Any) -> None:
        real(loader, *args, **kwargs)
        if self._setup.whole_passes or isinstance(loader.dataset, self._framework.torch.utils.data.IterableDataset):
            return
        try:
            with self._log.within_loader():
                values = self._size_of(loader.dataset[0])
        except Exception:
            return  # If the script meets this failure too, it is reported there.
        vars(loader)[_SAMPLES] = max(limits.FEWEST_SAMPLES, limits.BATCH_VALUES // max(values, 1) // 2 * 2)

    def _size_of(self, sample: Any) -> int:
        return sum(int(np.prod(tuple(getattr(leaf, "shape", ())))) for _, leaf in self._log.leaves(sample))

    def _iterate(self, real: Callable[..., Any], loader: Any) -> "_Pass":
        own = copy.copy(loader)
        vars(own).update(_IN_THIS_PROCESS)
        name = "sampler" if loader.batch_sampler is None else "batch_sampler"
        vars(own)[name] = _Sized(self._indices(loader, getattr(loader, name)), getattr(loader, name))
        if loader.num_workers:
            self._log.use(WORKERS)
        with self._log.within_loader():
            return _Pass(real(own), lambda batches: self._next(batches, loader))

    def _next(self, batches: Iterator[Any], loader: Any) -> Any:
        self._log.before_batch()
        before = self._generators() if loader.num_workers else None
        with self._log.within_loader():
            batch = self._widened(next(batches))
        if before and before != self._generators():
            self._log.use(WORKERS_THAT_DRAW)
        self._log.note(Seen.BATCH, LOADER, batch)
        return batch

    def _generators(self) -> tuple[object, ...]:
        return self._draw_count(), random.getstate(), repr(np.random.get_state()[2:])

    def _indices(self, loader: Any, sampler: Any) -> Iterator[Any]:
        log, samples = self._log, vars(loader).get(_SAMPLES)
        is_endless = isinstance(loader.dataset, self._framework.torch.utils.data.IterableDataset)
        try:
            length = 0 if is_endless else len(sampler)
        except TypeError:
            length = 0
        rest, is_heavy, started = iter(sampler), False, (log.steps, log.updates)
        for taken, indices in enumerate(rest, 1):
            if samples and isinstance(indices, list) and len(indices) > samples:
                indices, is_heavy, self.cut_batches = indices[:samples], True, samples
            yield indices
            steps, updates = log.steps - started[0], log.updates - started[1]
            progress = updates if steps and log.has_optimizer else taken
            is_long = is_heavy or is_endless or length > limits.SHORT_PASS
            is_done = progress >= (1 if is_heavy else limits.STEPS_IN_A_PASS) or taken >= limits.MOST_BATCHES_IN_A_STEP
            if is_long and is_done and not self._setup.whole_passes and (is_endless or taken < length - 1):
                self.cut_passes += 1
                for last in deque(itertools.islice(rest, max(length - taken, 0)), maxlen=1):
                    yield last[:samples] if samples and isinstance(last, list) else last
                return

    def _widened(self, batch: Any) -> Any:
        """The framework collates arrays itself, out of the sight of the layer that keeps a run in float64."""
        if self._setup.precision != "float64":
            return batch
        if isinstance(batch, self._framework.torch.Tensor):
            return batch.double() if dtype_name(batch) == "float32" else batch
        if type(batch) in (list, tuple):
            return type(batch)(map(self._widened, batch))
        return {key: self._widened(item) for key, item in batch.items()} if type(batch) is dict else batch


class _Sized:
    def __init__(self, indices: Iterator[Any], whole: Any) -> None:
        self._indices, self._whole = indices, whole

    def __iter__(self) -> Iterator[Any]:
        return self._indices

    def __len__(self) -> int:
        return len(self._whole)


class _Pass:
    def __init__(self, batches: Any, take: Callable[[Any], Any]) -> None:
        self._batches, self._take = batches, take

    def __iter__(self) -> "_Pass":
        return self

    def __next__(self) -> Any:
        return self._take(self._batches)

    def __len__(self) -> int:
        return len(self._batches)
