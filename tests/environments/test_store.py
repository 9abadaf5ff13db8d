import errno
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from compat.environments.store import build_once, folder_for, home
from compat.errors import HarnessError

# Half builds argv[1], says so, and finishes when its stdin closes.
SLOW_BUILD = """
import sys
from pathlib import Path
from compat.environments.store import build_once

def build(draft):
    (draft / "proof").write_text("half")
    print("started", flush=True)
    sys.stdin.read()
    (draft / "proof").write_text("first")

build_once(Path(sys.argv[1]), "proof", "a test", build)
"""


def start_slow_build(folder):
    process = subprocess.Popen(
        [sys.executable, "-c", SLOW_BUILD, folder], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )
    assert process.stdout.readline() == "started\n"
    return process


def build(folder):
    build_once(folder, "proof", "a test", lambda draft: (draft / "proof").write_text("second"))
    return (folder / "proof").read_text()


def folders(shelf):
    return sorted(path.name for path in shelf.iterdir() if path.is_dir())


@pytest.mark.parametrize("following", ["one", "another"])
def test_a_killed_build_is_never_used_and_the_next_clears_it_away(tmp_path, following):
    with start_slow_build(tmp_path / "one") as process:
        process.kill()
    assert not (tmp_path / "one").exists()
    assert build(tmp_path / following) == "second"
    assert folders(tmp_path) == [following]


def test_a_simultaneous_build_waits_and_takes_the_result(tmp_path):
    with ThreadPoolExecutor() as pool, start_slow_build(tmp_path / "one") as process:
        second = pool.submit(build, tmp_path / "one")
        assert build(tmp_path / "another") == "second"  # neither waits for the first, nor clears its draft
        assert not second.done()
        process.stdin.close()
        assert second.result() == "first"
    assert process.returncode == 0


@pytest.mark.parametrize(
    ("error", "raised", "words"),
    [
        (KeyboardInterrupt(), KeyboardInterrupt, None),
        (OSError(errno.ENOSPC, "No space left on device"), HarnessError, "is full; free some space"),
    ],
)
def test_a_failed_build_leaves_nothing(tmp_path, error, raised, words):
    def fail(draft):
        (draft / "proof").touch()
        raise error

    with pytest.raises(raised, match=words):
        build_once(tmp_path / "one", "proof", "a test", fail)
    assert folders(tmp_path) == []


def test_an_environment_whose_python_was_uninstalled_is_built_again(tmp_path):
    (tmp_path / "one").mkdir()
    (tmp_path / "one" / "proof").symlink_to(tmp_path / "gone")
    assert build(tmp_path / "one") == "second"


def test_a_home_that_is_a_file_is_named(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("COMPAT_HOME", str(tmp_path / "file"))
    with pytest.raises(HarnessError, match="COMPAT_HOME must be a folder"):
        build(folder_for("shelf", "one"))


def test_a_relative_home_is_made_absolute(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COMPAT_HOME", "here")
    assert home() == tmp_path / "here"


def test_progress_and_size_are_plain_lines_on_stderr(tmp_path, capsys):
    build(tmp_path / "one")
    assert capsys.readouterr() == ("", f"Setting up a test\n  Ready: 6 bytes in {tmp_path / 'one'}\n")
