"""What does not fit is never built, and memory that others took is not held against a model."""

import re
import threading
from dataclasses import replace

import pytest

from compat.execution import memory
from compat.execution.lane import Bench, Lane
from compat.execution.models import model_job, room_for
from compat.execution.part import Part
from compat.execution.process import Disturbed
from compat.execution.scheduler import Job, run_jobs, try_job
from compat.execution.settings import Settings
from compat.results.schema import Verdict
from tests.execution.scenes import entry_for, write_model

GIANT = """
import torch
from torch import nn
def build():
    return nn.Sequential(nn.Linear(6, 8), nn.Hardsigmoid(inplace=True), Wide(int(torch.linspace(0, 2e6, 3)[-1].item())))
class Wide(nn.Module):
    def __init__(self, wide):
        super().__init__()
        self.unused = nn.Linear(wide, wide)
    def forward(self, x):
        return x + torch.arange(8)
"""


def test_a_model_too_large_says_what_it_needs_and_has_its_calls_replayed(frameworks, tmp_path):
    (path := tmp_path / "giant.py").write_text(GIANT)
    lane = frameworks.lane()
    part = model_job(lane, [entry_for(path)], room_for(lane)).work(lane)
    (row,) = part.models
    assert row.verdict is Verdict.INCONCLUSIVE
    assert float(re.fullmatch(r"needs about (\S+) GiB of memory, and \S+ GiB is free", row.cause)[1]) > 1e5
    operators = frameworks.collected(part).operators
    assert operators["torch.nn.Linear"].backward is Verdict.PASS
    assert operators["torch.nn.Hardsigmoid"].backward is Verdict.WRONG
    assert "torch.nn.Hardsigmoid" in row.operators


def test_an_input_too_large_is_never_drawn(frameworks, tmp_path):
    lane, entry = frameworks.lane(), entry_for(write_model(tmp_path / "model.py"))
    entry = replace(entry, recipe=replace(entry.recipe, batch=1024, shapes=((3, 4096, 4096),)))
    (row,) = model_job(lane, [entry], 64 << 30).work(lane).models
    assert row.verdict is Verdict.INCONCLUSIVE
    assert row.cause.startswith("needs about")


def test_a_worker_that_outgrows_the_memory_is_retried_only_if_it_shared_it(frameworks, tmp_path, monkeypatch):
    lane, short = frameworks.lane(), tmp_path / "short"
    lines = f"""
        if CANDIDATE:
            held = b"x" * (600 << 20)
            open({str(short)!r}, "w").close()
            time.sleep(900)
    """

    def is_short():
        return short.exists() and not short.unlink()

    monkeypatch.setattr(memory, "is_short", is_short)
    job = model_job(lane, [entry_for(write_model(tmp_path / "greedy.py", lines))], 1 << 40)
    assert try_job(job, lane, crowded=True) is None
    (row,) = try_job(job, lane, crowded=False).models
    assert row.verdict is Verdict.INCONCLUSIVE
    assert "the candidate ran out of memory at" in row.cause


@pytest.fixture
def lanes():
    """Their workers never start."""
    bench = Bench(Settings("oneflow==0.9.0", "torch"))
    yield (made := [Lane(bench) for _ in range(3)])
    for lane in made:
        lane.close()


def test_jobs_run_longest_first_within_the_room_and_a_disturbed_one_again_alone(lanes):
    active, seen, together = set(), [], threading.Barrier(2, timeout=600)

    def job(name, cost, need):
        def work(lane):
            active.add(name)
            first = name not in [each for each, _ in seen]
            if name in "ab" and first:
                together.wait()
            seen.append((name, set(active)))
            if name in "ab" and first:
                together.wait()
            active.remove(name)
            if name == "b" and first:
                assert lane.candidate.worker.crowded
                raise Disturbed
            return Part()

        return Job(name, work, cost, need)

    done = [job.name for job, _ in run_jobs([job("c", 1, 9), job("a", 3, 5), job("b", 2, 5)], lanes, 10)]
    assert sorted(done) == ["a", "b", "c"]
    assert [company for _, company in seen] == [{"a", "b"}, {"a", "b"}, {"c"}, {"b"}]
