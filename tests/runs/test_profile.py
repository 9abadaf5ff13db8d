import csv
from statistics import median

import pytest
from matplotlib.image import imread

from compat.catalog import resolve
from compat.config import Config
from compat.investigate.profile.model import with_model
from compat.investigate.profile.timing import time_calls
from compat.protocol.calls import Arguments, Call, Form, Operand
from compat.protocol.replay import Trial
from compat.results.profile import Profile, find_profile
from compat.results.schema import FORMAT, Verdict
from tests.results.runs import run_of

MODEL = """
import torch
from torch import nn

class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = nn.Conv2d(3, 2, 4, stride=4, device=None)
        self.gate = nn.Hardsigmoid(inplace=True)

    def forward(self, x):
        x = self.stem(x)
        for _ in range(30):
            x = torch.tanh(x)
        x = nn.functional.dropout(self.gate(torch.divide(x, 0.1)), 0.25)
        return nn.functional.max_pool2d(x.flatten(0, 1), 2).reshape(4, -1)

def build():
    return Net()
"""

DELAY = """
import time
import oneflow

def delayed(x, tanh=oneflow.tanh):
    time.sleep(0.02)
    return tanh(x)

oneflow.tanh = delayed
"""


@pytest.fixture(scope="module")
def folder(run_compat, tmp_path_factory):
    here = tmp_path_factory.mktemp("profile")
    (here / "net.py").write_text(MODEL)
    (here / "plant").mkdir()
    (here / "plant/sitecustomize.py").write_text(DELAY)
    options = "--models", "net.py", "--batch", 4, "--device", "cpu", "--env", f"PYTHONPATH={here / 'plant'}"
    done = run_compat("profile", *options, "--out", "out", cwd=here)
    assert done.returncode == 0, done.stderr
    assert "WRONG NUMBERS" in done.stdout
    return here / "out"


@pytest.fixture
def calls(folder):
    return {call.api.rpartition(".")[2]: call for call in find_profile(folder).calls}


def test_a_planted_delay_is_ranked_first_and_in_its_own_direction(folder):
    first = find_profile(folder).calls[0]
    assert (first.api, first.counts, first.verdict) == ("torch.tanh", {"net.py": 30}, Verdict.PASS)
    assert first.forward.ratio > 10
    assert first.forward.candidate.median > 2 * first.backward.candidate.median
    assert "| 1 | <code>torch.tanh(" in (folder / "profile.md").read_text()
    assert imread(folder / "profile.png").std() > 0


def test_a_wrong_call_is_marked(folder, calls):
    assert calls["Hardsigmoid"].verdict is Verdict.WRONG
    with (folder / "profile.csv").open() as file:
        marked = {(row["OP"], row["Library"]) for row in csv.DictReader(file) if "WRONG" in row["Description"]}
    assert marked == {("torch.nn.Hardsigmoid", "OneFlow")}


def test_a_call_that_aborts_or_is_missing_costs_one_row(calls):
    untimed = {name: call.verdict for name, call in calls.items() if not call.forward}
    assert untimed == {"max_pool2d": Verdict.BLOCKED, "divide": Verdict.BLOCKED}
    assert "Check failed" in calls["max_pool2d"].note


def test_a_rejected_spelling_is_timed_in_another_and_says_so(calls):
    assert calls["Conv2d"].verdict is Verdict.PASS
    assert "'device'" in calls["Conv2d"].note


def test_a_random_call_is_timed_at_its_real_size(calls):
    assert (calls["dropout"].call, calls["dropout"].count) == ("torch.nn.functional.dropout(<4x2x8x8>, 0.25)", 1)


def test_pytorch_against_itself_is_near_one_and_models_share_their_calls(frameworks, model_file, tmp_path):
    model_file("x = F.relu(x * 2 + 1).softmax(1)", name="a.py")
    model_file("x = F.relu(F.relu(x))", name="b.py")
    model_file("raise ValueError('no such layer')", name="c.py")
    profile = Profile(FORMAT, run_of().run)
    for entry in resolve(["a.py,b.py,c.py"], [], Config(), tmp_path):
        profile = with_model(frameworks.sides("torch"), profile, entry)
    assert {call.verdict for call in profile.calls} == {Verdict.PASS}
    assert {call.api for call in profile.calls if not (call.forward and call.backward)} == {"torch.Tensor.shape"}
    assert 2 / 3 < median(times.ratio for call in profile.calls for times in call.passes.values()) < 3 / 2
    assert [call.counts for call in profile.calls if call.api.endswith("relu")] == [{"a.py": 1, "b.py": 2}]
    assert "no such layer" in profile.models[2].note
    assert not profile.complete


def method(name, *arguments):
    call = Call(f"torch.Tensor.{name}", Form.METHOD, Arguments(("x0", *arguments)), (Operand((768, 768)),))
    return call, Trial("float32", 0)


def test_the_kernel_is_awaited_and_the_making_of_operands_is_not_timed(frameworks):
    calls = {"matmul": method("matmul", "x0"), "exp": method("exp"), "dim": method("dim"), "bad": method("view", "7")}
    times = time_calls(frameworks.sides(), calls)
    # Without the wait OneFlow would seem a hundred times quicker.
    assert times["matmul"][0].ratio > 0.2
    # To draw or copy the operand takes about as long as `exp`.
    assert times["dim"][0].reference.median < times["exp"][0].reference.median / 4
    assert times["dim"][1] is None
    assert (times["bad"].stop.reason.value, times["bad"].on_candidate) == ("raises", False)
