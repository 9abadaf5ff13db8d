"""One side's workers for training scripts. Each runs one script once, in a view of the files that is its own."""

import os
import shutil
import tempfile
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from compat.environments import Interpreter, home
from compat.frameworks.base import SCRIPTS_VARIABLE
from compat.protocol import digests, requests
from compat.protocol.script_run import ScriptRequest, ScriptRun
from compat.protocol.stops import StopReason
from compat.sides import private_view
from compat.sides.client import Client
from compat.sides.lacking import with_advice
from compat.sides.process import Lost, Worker, device_files
from compat.sides.settings import Settings

_OUTPUT_KEPT = 4000


class ScriptSide:
    def __init__(
        self, owner: Client, interpreter: Interpreter, settings: Settings, flags: Mapping[str, str], anchors: Path
    ) -> None:
        """What a script reads is credited to the `owner`, which is the same side's client for all else."""
        self._owner, self._timeout = owner, settings.timeout
        self._own = Path(tempfile.mkdtemp(dir=anchors.parent))
        self._temporary, bytecode = self._own / "tmp", home() / "bytecode"
        for folder in (self._temporary, bytecode):
            folder.mkdir(parents=True, exist_ok=True)
        variables = {SCRIPTS_VARIABLE: "1", "TMPDIR": str(self._temporary), "PYTHONPYCACHEPREFIX": str(bytecode)}
        # A script that takes a GPU where it sees one must stay on the run's device.
        variables |= {"CUDA_VISIBLE_DEVICES": ""} if settings.device == "cpu" else {}
        self._shared = [anchors, self._temporary, bytecode.resolve(), *device_files(settings.device)]
        self._store: tempfile.TemporaryDirectory[str] | None = None
        self.worker = Worker(interpreter, settings.device, {**flags, **variables}, self._temporary, owner.worker.folder)
        self.worker.wrap = self._in_new_view

    def _in_new_view(self, program: list[str]) -> list[str]:
        if self._store:
            self._store.cleanup()
        self._store = tempfile.TemporaryDirectory(dir=self._own)
        return private_view.command(Path(self._store.name), self._shared, program, private_view.has_overlays())

    def run(self, request: ScriptRequest) -> ScriptRun:
        worker, client = self.worker, Client(self.worker, self._timeout)
        worker.retriable, worker.crowded = self._owner.worker.retriable, self._owner.worker.crowded
        try:
            done = worker.ask(requests.RUN_SCRIPT, request, self._timeout)
            done = replace(done, stop=with_advice(done.stop, worker.greeting.python), output=worker.take_output())
            client.release()
        except Lost as lost:
            late = lost.stop.reason is StopReason.TIME
            stop = replace(lost.stop, message=f"did not finish in {self._timeout:g} s") if late else lost.stop
            done = ScriptRun(stop=stop, output=lost.output)
        finally:
            is_written = self._reset()
        self._credit(client, is_written)
        return replace(done, output=done.output[-_OUTPUT_KEPT:])

    def _reset(self) -> bool:
        """The import is kept for the next run, unless this one has left files in the view."""
        self.worker.stop()
        for entry in self._temporary.iterdir():
            shutil.rmtree(entry, ignore_errors=True) if entry.is_dir(follow_symlinks=False) else entry.unlink()
        if is_written := self._store is not None and private_view.is_written(Path(self._store.name)):
            self.worker.close()
        return is_written

    def _credit(self, client: Client, is_written: bool) -> None:
        """A file that the script wrote and read again counts as the user has it, if at all."""
        scratch = f"{self._own.parent}/"
        for seen, digest in client.files_read.items():
            path = os.path.realpath(seen) if seen.startswith(scratch) else seen
            if not path.startswith(scratch):
                self._owner.files_read[path] = digests.file_digest(path) if is_written else digest
        self._owner.variables_read |= client.variables_read
        self._owner.supplied |= client.supplied
