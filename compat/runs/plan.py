"""Which models a run was asked for, and which of them are still due."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from compat.catalog import Entry, by_model
from compat.protocol.digests import digest
from compat.results.schema import Header, Run, Within, same_form
from compat.runs import dependencies, output
from compat.runs.job import Job
from compat.runs.work import check_jobs


@dataclass(frozen=True)
class Plan:
    entries: Sequence[Entry]
    folder: Path
    jobs: int | None = None
    resume: bool = False
    shard: tuple[int, int] = (1, 1)
    batch: int | None = None
    input: str | None = None
    device_note: str = ""
    whole: Sequence[str] = ()
    """The names of all the shards together."""
    within: Within | None = None
    replays: Sequence[Job] = ()

    def describe(self, header: Header) -> Header:
        return replace(
            header,
            planned=tuple(entry.name for entry in self.entries),
            definitions={entry.name: entry.definition() for entry in self.entries},
            shards=self.shard[:1],
            shard_count=self.shard[1],
            whole=digest(sorted(map(same_form, self.whole)))[:12] if self.shard[1] > 1 else "",
            within=self.within,
            batch=self.batch,
            input=self.input,
            device_note=self.device_note or header.device_note,
        )

    def begin(self, header: Header) -> Run:
        if self.resume:
            dependencies.refuse_changed(self.entries, self.folder)
        return output.begin(self.describe(header), self.folder, self.resume)

    def jobs_due(self, run: Run) -> list[Job]:
        """Names that differ only in their pretrained weights are one model here, and are trained once."""
        done = {same_form(model.name) for model in run.models}
        due = (entry for entry in self.entries if same_form(entry.name) not in done)
        models = by_model(due, ports="port" in run.run.checks)
        # One shard answers a check for all.
        checks = [name for name in run.run.checks if name not in run.checks and self.shard[0] == 1]
        return [Job.for_model(*names) for names in models] + check_jobs(checks) + list(self.replays)
