"""Tiny models that misbehave on cue, and a `compat run` that a test can watch and disturb."""

import contextlib
import json
import os
import subprocess
import sys
import textwrap
import time
from pathlib import Path

import psutil

from compat.catalog import resolve
from compat.config import Config
from compat.environments import DEFAULT_CANDIDATE, DEFAULT_REFERENCE, home, prepare

_MODEL = """\
import os, signal, sys, time
import torch
CANDIDATE = torch.__name__ == "oneflow"
{top}
class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.head = torch.nn.Linear(6, 3)
    def forward(self, x):
        x = self.head(x)
{forward}
        return x
def build():
    return Net()
"""
TINY = ("--input", "6", "--steps", "1")


def write_model(path, forward="", top=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(_MODEL.format(top=textwrap.dedent(top), forward=textwrap.indent(textwrap.dedent(forward), " " * 8)))
    return path


def entry_for(path):
    return resolve([str(path)], [], Config(), path.parent, input="6")[0]


def signs(log):
    """Lines for a model's top: each side that runs the file says so in `log`."""
    return f"with open({str(log)!r}, 'a') as log: print(torch.__name__, __file__, file=log)\n"


class Hold:
    """The first candidate to run `lines` stays there until it is released."""

    def __init__(self, folder, name="hold"):
        self._arrived, self._released = folder / f"{name}.pid", folder / f"{name}.go"
        self.lines = textwrap.dedent(f"""\
            if CANDIDATE and not os.path.islink({str(self._arrived)!r}):
                os.symlink(str(os.getpid()), {str(self._arrived)!r})
                while not os.path.exists({str(self._released)!r}):
                    time.sleep(0.05)
            """)

    def worker(self, running):
        wait_until(lambda: self._arrived.is_symlink() or running.popen.poll() is not None)
        assert self._arrived.is_symlink(), running.finish()
        return psutil.Process(int(str(self._arrived.readlink())))

    def release(self):
        self._released.touch()


class Running:
    def __init__(self, *args, cwd, env=None):
        # A shell that starts the tests in the background leaves SIGINT ignored, and children inherit that.
        start = "import signal; signal.signal(2, signal.default_int_handler); from compat.cli import main; main()"
        self.popen = subprocess.Popen(
            [sys.executable, "-c", start, "run", *TINY, *map(str, args)],
            cwd=cwd,
            env=os.environ | (env or {}),
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.popen.kill()
        self.popen.wait()

    def descendants(self):
        return psutil.Process(self.popen.pid).children(recursive=True)

    def finish(self):
        """The exit status and what it wrote to stderr."""
        stderr = self.popen.communicate(timeout=900)[1]
        return self.popen.returncode, stderr


def wait_until(condition):
    deadline = time.monotonic() + 600
    while not condition():
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.05)


def all_gone(processes):
    def lives(process):
        with contextlib.suppress(psutil.NoSuchProcess):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        return False

    return not any(map(lives, processes))


def results(folder):
    return json.loads(Path(folder, "results.json").read_text())


def verdicts(folder):
    return {model["name"]: model["verdict"] for model in results(folder)["models"]}


def home_without_cache(folder):
    """A new COMPAT_HOME with the environments of the usual one."""
    for spec in (DEFAULT_CANDIDATE, DEFAULT_REFERENCE):
        prepare(spec, {})
    folder.mkdir()
    for shelf in ("environments", "sources"):
        (folder / shelf).symlink_to(home() / shelf)
    return folder
