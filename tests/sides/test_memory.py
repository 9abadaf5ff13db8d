"""What does not fit is never built, and memory that others took is not held against a model."""

import re
import threading
from dataclasses import replace

import pytest

from compat.results.job import JobResult
from compat.results.schema import Verdict
from compat.runs.local import Job, run_jobs, try_job
from compat.runs.models import model_job, room_for
from compat.sides import memory
from compat.sides.pair import Environments, Sides
from compat.sides.process import Disturbed
from compat.sides.settings import Settings
from tests.scenes import entry_for, write_model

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
    sides = frameworks.sides()
    part = model_job(sides, [entry_for(path)], room_for(sides)).work(sides)
    (row,) = part.models
    assert row.verdict is Verdict.INCONCLUSIVE
    assert float(re.fullmatch(r"needs about (\S+) GiB of memory, and \S+ GiB is free", row.cause)[1]) > 1e5
    operators = frameworks.collected(part).operators
    assert operators["torch.nn.Linear"].backward is Verdict.PASS
    assert operators["torch.nn.Hardsigmoid"].backward is Verdict.WRONG
    assert "torch.nn.Hardsigmoid" in row.operators


def test_an_input_too_large_is_never_drawn(frameworks, tmp_path):
    sides, entry = frameworks.sides(), entry_for(write_model(tmp_path / "model.py"))
    entry = replace(entry, recipe=replace(entry.recipe, batch=1024, shapes=((3, 4096, 4096),)))
    (row,) = model_job(sides, [entry], 64 << 30).work(sides).models
    assert row.verdict is Verdict.INCONCLUSIVE
    assert row.cause.startswith("needs about")


def test_a_worker_that_outgrows_the_memory_is_retried_only_if_it_shared_it(frameworks, tmp_path, monkeypatch):
    sides, short = frameworks.sides(), tmp_path / "short"
    lines = f"""
        if CANDIDATE:
            held = b"x" * (600 << 20)
            open({str(short)!r}, "w").close()
            time.sleep(900)
    """

    def is_short():
        return short.exists() and not short.unlink()

    monkeypatch.setattr(memory, "is_short", is_short)
    job = model_job(sides, [entry_for(write_model(tmp_path / "greedy.py", lines))], 1 << 40)
    assert try_job(job, sides, crowded=True) is None
    (row,) = try_job(job, sides, crowded=False).models
    assert row.verdict is Verdict.INCONCLUSIVE
    assert "the candidate ran out of memory at" in row.cause


@pytest.fixture
def pairs():
    """Their workers never start."""
    environments = Environments(Settings("oneflow==0.9.0", "torch"))
    yield (made := [Sides(environments) for _ in range(3)])
    for sides in made:
        sides.close()


def test_jobs_run_longest_first_within_the_room_and_a_disturbed_one_again_alone(pairs):
    active, seen, together = set(), [], threading.Barrier(2, timeout=600)

    def job(name, cost, need):
        def work(sides):
            active.add(name)
            first = name not in [each for each, _ in seen]
            if name in "ab" and first:
                together.wait()
            seen.append((name, set(active)))
            if name in "ab" and first:
                together.wait()
            active.remove(name)
            if name == "b" and first:
                assert sides.candidate.worker.crowded
                raise Disturbed
            return JobResult()

        return Job(name, work, cost, need)

    done = [job.name for job, _ in run_jobs([job("c", 1, 9), job("a", 3, 5), job("b", 2, 5)], pairs, 10)]
    assert sorted(done) == ["a", "b", "c"]
    assert [company for _, company in seen] == [{"a", "b"}, {"a", "b"}, {"c"}, {"b"}]
