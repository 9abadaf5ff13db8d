"""What does not fit is never built, and memory that others took is not held against a model."""

import re
from dataclasses import replace

from compat.results.schema import Verdict
from compat.runs.job import Job
from compat.runs.work import try_job
from compat.sides import memory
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
    result = try_job(Job.for_model(entry_for(path)), sides, memory.available())
    (row,) = result.models
    assert row.verdict is Verdict.INCONCLUSIVE
    assert float(re.fullmatch(r"needs about (\S+) GiB of memory, and \S+ GiB is free", row.cause)[1]) > 5e4
    operators = frameworks.collected(result).operators
    assert operators["torch.nn.Linear"].backward is Verdict.PASS
    assert operators["torch.nn.Hardsigmoid"].backward is Verdict.WRONG
    assert "torch.nn.Hardsigmoid" in row.operators


def test_float32_gives_the_verdict_where_float64_does_not_fit(frameworks, tmp_path):
    sides = frameworks.sides()
    for lines, verdict in (("pass", Verdict.PASS), ("x = x * (1.01 if CANDIDATE else 1)", Verdict.WRONG)):
        job = replace(Job.for_model(entry_for(write_model(tmp_path / "model.py", lines))), parameters=10**8)
        (row,) = try_job(job, sides, memory.need(job.values)).models
        assert (row.verdict, row.precision) == (verdict, "float32")


def test_an_input_too_large_is_never_drawn(frameworks, tmp_path):
    sides, entry = frameworks.sides(), entry_for(write_model(tmp_path / "model.py"))
    entry = replace(entry, recipe=replace(entry.recipe, batch=1024, shapes=((3, 4096, 4096),)))
    (row,) = try_job(Job.for_model(entry), sides, 64 << 30).models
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
    job = Job.for_model(entry_for(write_model(tmp_path / "greedy.py", lines)))
    assert try_job(job, sides, 1 << 40, crowded=True) is None
    (row,) = try_job(job, sides, 1 << 40, crowded=False).models
    assert row.verdict is Verdict.INCONCLUSIVE
    assert "the candidate ran out of memory at" in row.cause
