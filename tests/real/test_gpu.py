"""The CUDA path, with PyTorch on both sides, since OneFlow's wheels have no code for recent cards."""

import json
import os

import pytest

from compat.environments import gpu_obstacle, prepare

# A machine without a network names an interpreter that it has.
TORCH = os.environ.get("COMPAT_TEST_TORCH", "torch")
SIDES = ("--reference", TORCH, "--candidate", TORCH, "--device", "cuda")
TOP = "import os\nCANDIDATE = 'SIDE' in os.environ"


@pytest.fixture(autouse=True, scope="module")
def gpu():
    if obstacle := gpu_obstacle(prepare(TORCH, {}), {}):
        pytest.skip(obstacle)


@pytest.fixture
def on_gpu(run_compat, tmp_path):
    def run(*models):
        run_compat("run", "--models", ",".join(map(str, models)), *SIDES, "--env", "SIDE=1", "--out", tmp_path / "out")
        results = json.loads((tmp_path / "out" / "results.json").read_text())
        assert results["run"]["device"] == "cuda"
        return [row["verdict"] for row in results["models"]]

    return run


@pytest.mark.parametrize(
    "command", ["run --suite smoke", "selftest --quick", "profile --models resnet18", "ops --match bernoulli,BCELoss"]
)
def test_a_command_succeeds(run_compat, tmp_path, command):
    ran = run_compat(*command.split(), *SIDES, "--out", tmp_path)
    assert ran.returncode == 0, ran.stdout + ran.stderr


def test_tf32_is_off_and_unordered_kernels_raise_no_alarm(on_gpu, model_file):
    forward = """
    assert x.is_cuda and not torch.backends.cudnn.allow_tf32 and not torch.backends.cuda.matmul.allow_tf32
    x = F.dropout(F.interpolate(x, scale_factor=2, mode="bilinear"), 0.2, self.training)
    """
    assert on_gpu(model_file(forward), "resnet18") == ["pass", "pass"]


def test_a_fault_is_caught_and_running_out_of_memory_costs_one_row(on_gpu, model_file):
    wrong = model_file("x = x * (1.001 if CANDIDATE else 1)", top=TOP, name="a.py")
    greedy = model_file("x.new_empty(1 << 40 if CANDIDATE else 1)", top=TOP, name="b.py")
    assert on_gpu(wrong, greedy, model_file("", name="c.py")) == ["wrong", "inconclusive", "pass"]


def test_calls_on_the_cpu_and_mixed_calls_are_replayed_where_they_were_made(on_gpu, model_file, tmp_path):
    assert on_gpu(model_file("x = x[:, torch.arange(8)] * torch.linspace(1, 2, 16).exp().to(x)")) == ["pass"]
    rows = json.loads((tmp_path / "out" / "results.json").read_text())["operators"]
    assert {row["verdict"] for row in rows} == {"pass"}


def test_writes_that_race_raise_no_alarm(on_gpu, model_file, tmp_path):
    forward = "x.detach().clone()[torch.zeros(64).long().cuda()] = torch.randn(64, *x.shape[1:]).to(x)"
    assert on_gpu(model_file(forward)) == ["pass"]
    assert not json.loads((tmp_path / "out" / "results.json").read_text())["findings"]


def test_a_failed_kernel_costs_one_row(on_gpu, model_file):
    beyond = model_file("x.flatten()[torch.tensor([1 << 30 if CANDIDATE else 0]).cuda()]", top=TOP, name="a.py")
    assert on_gpu(beyond, model_file("", name="b.py")) == ["blocked", "pass"]
