import subprocess
import sys

import pytest

from compat.sides import confinement

CHANGES = {
    "write": "open(file, 'a').write('more')",
    "compiled writer": "db = sqlite3.connect(file + '.db'); db.execute('create table t(a)'); db.commit()",
    "child process": "os.system(f'echo more >> {file}')",
    "truncate": "os.truncate(file, 0)",
    "empty as it is read": "os.open(file, os.O_RDONLY | os.O_TRUNC)",
    "remove": "os.remove(file)",
    "move away": "os.rename(file, 'taken')",
    "link and write": "os.link(file, 'taken'); open('taken', 'w')",
    "write through a link": "os.symlink(file, 'taken'); open('taken', 'w')",
    "new folder": "os.mkdir(file + '.d')",
    "mode": "os.chmod(file, 0)",
    "times": "os.utime(file, (0, 0))",
}


def state(folder):
    return [(path.name, path.stat().st_mode, path.stat().st_mtime_ns, path.stat().st_size) for path in folder.iterdir()]


@pytest.fixture
def attempt(tmp_path):
    (tmp_path / "user").mkdir()
    (scratch := tmp_path / "scratch").mkdir()
    (file := tmp_path / "user/weights").write_text("trained")

    def run(code, confined=True):
        command = [sys.executable, "-c", f"import os, shutil, sqlite3; file = {str(file)!r}; {code}"]

        def start():
            return subprocess.run(command, cwd=scratch, capture_output=True, text=True)

        before = state(file.parent)
        ended = confinement.confined(start, [scratch]) if confined else start()
        for left in scratch.iterdir():
            left.unlink()
        return ended, state(file.parent) != before

    return run


@pytest.mark.parametrize("code", CHANGES.values(), ids=CHANGES)
def test_a_confined_process_changes_nothing_outside_its_folder(attempt, code):
    assert not attempt(code)[1]
    assert attempt(code, confined=False)[1]


@pytest.mark.parametrize("change", ["truncate", "empty as it is read"])
def test_a_landlock_that_does_not_know_truncation_is_made_up_for(attempt, change, monkeypatch):
    monkeypatch.setattr(confinement, "_TRUNCATE_FROM", 1000)
    assert not attempt(CHANGES[change])[1]


def test_it_reads_everywhere_and_works_in_its_own_folder(attempt):
    ended, _ = attempt("shutil.copy2(file, 'a'); os.rename('a', 'b'); print(open('b').read())")
    assert ended.stdout == "trained\n", ended.stderr


def test_a_kernel_without_landlock_is_named(monkeypatch):
    assert not confinement.obstacle()
    monkeypatch.setattr(confinement, "_CREATE_RULESET", 100_000)
    assert "does not offer Landlock" in confinement.obstacle()
