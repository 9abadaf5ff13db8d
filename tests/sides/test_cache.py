"""A cached reference never outlives what it depended on, and a damaged cache only costs time."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from compat.environments import DEFAULT_REFERENCE, prepare
from compat.investigate.calls.replay import Known
from compat.investigate.model import compare_model
from compat.protocol.recording import Setup
from compat.results.schema import Verdict
from compat.sides.cache import Cache
from compat.sides.reference import Reference
from tests.scenes import entry_for, signs, write_model


@pytest.fixture
def is_cached(frameworks, tmp_path_factory):
    """Runs a model on the reference as a new run would, and says whether the cache answered."""
    worker, folder = frameworks.sides().reference.worker, tmp_path_factory.mktemp("cache")
    sources = prepare(DEFAULT_REFERENCE, {}).sources

    def run(path, steps=1, **changes):
        reference = Reference(worker, 900, Cache(folder, 1e9), "cpu", sources)
        done = reference.run(replace(Setup(entry_for(path).recipe, (6,), 0), **changes), steps)
        assert done.train.stop is None
        return reference.came_from_cache

    run.worker = worker
    return run


def test_the_reference_runs_once_and_the_candidate_always(frameworks, tmp_path):
    entry = entry_for(write_model(tmp_path / "model.py", top=signs(log := tmp_path / "log")))
    for sides in ({"torch", "oneflow"}, {"oneflow"}):
        assert compare_model(frameworks.sides(), [entry], Known()).models[0].verdict is Verdict.PASS
        assert {line.split()[0] for line in log.read_text().splitlines()} == sides
        log.unlink()


HERE = "import pathlib; HERE = pathlib.Path(__file__).parent\n"
OPTIONAL = "try:\n    import extra\nexcept ImportError:\n    pass"


@pytest.mark.parametrize(
    ("top", "before", "changed"),
    [
        ("import layers", ["layers.py"], "layers.py"),
        ("import parts.deep", ["parts/__init__.py", "parts/deep.py"], "parts/deep.py"),
        ("(HERE / 'gain.txt').read_text()", ["gain.txt"], "gain.txt"),
        ("(HERE / 'gain.txt').exists()", [], "gain.txt"),
        ("os.path.isfile(HERE / 'gain.txt')", [], "gain.txt"),
        ("os.listdir(HERE / 'data')", ["data/a"], "data/b"),
        ("import numpy; numpy.memmap(HERE / 'gain.txt')", ["gain.txt"], "gain.txt"),
        ("import numpy; numpy.fromfile(os.fsencode(HERE / 'gain.txt'), 'u1')", ["gain.txt"], "gain.txt"),
        ("torch.from_file(f'{HERE}/gain.bin', size=1)", ["gain.bin"], "gain.bin"),
        ("n = 1; torch.from_file(os.path.join(HERE, f'{n}.bin'), size=1)", ["1.bin"], "1.bin"),
        ("n = 1; torch.from_file(str(HERE / 'data' / f'{n}.bin'), size=1)", ["data/1.bin"], "data/1.bin"),
        (OPTIONAL, [], "extra.py"),
        (OPTIONAL, [], "extra/__init__.py"),
    ],
)
def test_a_change_to_what_the_model_imports_or_reads_is_seen(is_cached, tmp_path, top, before, changed):
    def put(name, text):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_text(text)
        os.utime(path, (1e9, 1e9))

    for name in before:
        put(name, "GAIN = 1")
    path = write_model(tmp_path / "model.py", top=HERE + top)
    assert not is_cached(path)
    put("compat-out/results.json", "{}")
    put("unrelated.py", "")
    assert is_cached(path)
    put(changed, "GAIN = 2")
    assert not is_cached(path)


def test_a_change_to_the_source_the_settings_or_the_framework_is_seen(is_cached, tmp_path, monkeypatch):
    path, worker = write_model(tmp_path / "model.py", "x = x * 2", "os.getenv('GAIN')"), is_cached.worker
    assert not is_cached(path)
    assert not is_cached(path, steps=2)
    assert not is_cached(path, seed=1)
    assert not is_cached(path, precision="float64")
    assert is_cached(path)
    assert not is_cached(write_model(path, "x = x * 3", "os.getenv('GAIN')"))
    for name in ("GAIN", "ATEN_CPU_CAPABILITY"):
        with monkeypatch.context() as patch:
            patch.setitem(worker.environ, name, "default")
            assert not is_cached(path)
    assert is_cached(path)
    monkeypatch.setattr(worker, "_greeting", replace(worker.greeting, identity="rebuilt"))
    assert not is_cached(path)


def test_the_frameworks_identity_covers_its_shared_libraries(frameworks, tmp_path):
    top = "from compat.worker.dependencies import module_files\nassert any('liboneflow' in f for f in module_files())"
    setup = Setup(entry_for(write_model(tmp_path / "model.py", top=top)).recipe, (6,), 0)
    assert frameworks.sides().candidate.run(setup, 1).build.stop is None


def entries(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


def test_a_damaged_entry_is_a_miss_or_still_right(tmp_path):
    cache, value = Cache(tmp_path, 1e9), [0.5, 1.5, 2.5]
    cache.write("key", value)
    (path,) = entries(tmp_path)
    whole = path.read_bytes()
    for index in range(len(whole)):
        path.write_bytes(whole[:index])
        assert cache.read("key", list[float]) is None
        path.write_bytes(whole[:index] + bytes([whole[index] ^ 4]) + whole[index + 1 :])
        assert cache.read("key", list[float]) in (None, value)
    cache.write("key", value)
    assert cache.read("key", list[float]) == value
    assert cache.read("key", int) is None


def test_an_entry_under_anothers_name_is_a_miss(tmp_path):
    cache = Cache(tmp_path, 1e9)
    cache.write("one", 1)
    cache.write("other", 2)
    one, other = entries(tmp_path)
    one.write_bytes(other.read_bytes())
    assert (cache.read("one", int), cache.read("other", int)) in ((1, None), (None, 2))


def test_the_entries_used_longest_ago_go_first(tmp_path):
    roomy = Cache(tmp_path, 1e9)
    for key in range(10):
        roomy.write(key, key)
        for path in entries(tmp_path):
            os.utime(path, (path.stat().st_mtime - 10,) * 2)
    cache = Cache(tmp_path, 4 * entries(tmp_path)[0].stat().st_blocks * 512)
    cache.read(0, int)
    cache.write(10, 10)
    cache.trim()
    assert [key for key in range(11) if cache.read(key, int) is not None] == [0, 8, 9, 10]


def test_writers_that_share_a_small_cache_never_read_a_wrong_value(tmp_path):
    def use(_):
        cache = Cache(tmp_path, 20_000)
        for key in list(range(10)) * 10:
            assert cache.read(key, list[int]) in (None, [key] * 500)
            cache.write(key, [key] * 500)

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(use, range(4)))
    assert sum(path.stat().st_blocks * 512 for path in entries(tmp_path)) <= 20_000
