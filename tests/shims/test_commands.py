"""The shims as users meet them: `compat exec`, the wheel, `--shims`, and what a failing row says."""

import json
import subprocess
import zipfile
from pathlib import Path

import pytest

from compat.environments import prepare

TESTS = Path(__file__).parents[1]
LOADING = """
import sys, torch, torchvision, PIL.Image

class Images(torch.utils.data.Dataset):
    def __len__(self):
        return 2
    def __getitem__(self, index):
        return torchvision.transforms.ToTensor()(PIL.Image.new("L", (1, 1), 255)) * -1 % 3

if __name__ == "__main__":
    for how in ("fork", "spawn"):
        loader = torch.utils.data.DataLoader(Images(), 2, num_workers=1, multiprocessing_context=how)
        print(how, next(iter(loader)).flatten().tolist(), sys.argv[1:])
    for refused in ("torch.autocast('cpu')", "(torch.ones(2, requires_grad=True) * 2)[:1].sqrt_()"):
        try:
            eval(refused)
        except NotImplementedError as error:
            print(str(error).rpartition("finding ")[2])
    torch.save({"weight": torch.nn.Parameter(torch.arange(6.0).reshape(2, 3).t()), "kind": torch.int64}, "saved.pt")
    sys.exit(7)
"""
READING = "import torch\nsaved = torch.load('saved.pt')\nprint(saved['weight'].tolist(), saved['kind'])"


def test_exec_gives_the_scripts_output_and_status_with_shims_in_its_workers_and_files_for_pytorch(run_compat, tmp_path):
    (tmp_path / "train.py").write_text(LOADING)
    (tmp_path / "read.py").write_text(READING)
    ran = run_compat("exec", "train.py", "--candidate", "a b", cwd=tmp_path)
    assert (ran.returncode, [line for line in ran.stdout.splitlines() if "ibverbs" not in line]) == (
        7,
        [
            *(f"{how} [2.0, 2.0] ['--candidate', 'a b']" for how in ("fork", "spawn")),
            "torch.autocast:wrong-output:bfloat16+values)",
            "torch.Tensor.mul_:wrong-gradient:view+values)",
        ],
    ), ran.stderr
    read = run_compat("exec", "--candidate", "torch", "read.py", cwd=tmp_path)
    assert read.stdout == "[[0.0, 3.0], [1.0, 4.0], [2.0, 5.0]] torch.int64\n", read.stderr


def test_exec_names_a_script_that_is_not_there(run_compat):
    ran = run_compat("exec", "absent.py")
    assert (ran.returncode, ran.stderr) == (2, "compat: there is no script absent.py\n")


def test_the_wheel_needs_nothing_of_compat_and_leaves_out_what_a_build_does_not_need(run_compat, tmp_path):
    wheel = run_compat("shims", "--wheel", tmp_path).stdout.strip()
    zipfile.ZipFile(wheel).extractall(tmp_path)
    script = """if True:
        import sys, oneflow, compat_shims
        oneflow.outer = own = lambda *args: None
        oneflow.Tensor.__mod__ = right = lambda x, y: x - (x / y).floor() * y
        compat_shims.enable()
        import torch
        assert torch.outer is own and torch.Tensor.__mod__ is right and "compat" not in sys.modules
        assert torch.diff(torch.arange(3)).tolist() == [1, 1] and not hasattr(torch, "fft")
    """
    python = prepare("oneflow==0.9.0", {}).python
    ran = subprocess.run([python, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr


def test_the_list_names_each_shim_with_the_findings_that_it_answers(run_compat):
    listed = run_compat("shims", "hardsigmoid").stdout
    assert "torch.nn.Hardsigmoid\n" in listed and "wrong-gradient" in listed and "Conv2d" not in listed


def test_a_failing_row_says_that_it_passes_with_shims_and_a_run_with_them_is_another_kind(run_compat, tmp_path):
    asked = "--models", TESTS / "faults" / "se_gate.py", "--script", TESTS / "scripts" / "warmup_cosine.py"
    ran = run_compat("run", *asked, "--try-shims", "--jobs", 1, "--device", "cpu", "--out", tmp_path)
    results = json.loads((tmp_path / "results.json").read_text())
    answers = [(row["verdict"], row["with_shims"], row["with_own_shims"]) for row in results["models"]]
    assert (ran.returncode, answers) == (1, [("wrong", *[{"verdict": "pass", "cause": ""}] * 2)] * 2), ran.stdout
    said = " ".join(ran.stdout.split())
    assert "it passes with shims: compat exec " in said and "leave out inplace=True" in said
    assert {row["as_used"] for row in results["operators"] if row["api"] == "torch.nn.Hardsigmoid"} == {"wrong"}
    run_compat("gate", tmp_path, "--baseline", tmp_path / "baseline.json", "--update")
    stored = json.loads((tmp_path / "baseline.json").read_text())
    del stored["baseline"]["settings"]["shims"]  # As an earlier release wrote it.
    (tmp_path / "baseline.json").write_text(json.dumps(stored))
    results["run"]["shims"] = True
    (tmp_path / "results.json").write_text(json.dumps(results))
    gated = run_compat("gate", tmp_path, "--baseline", tmp_path / "baseline.json")
    assert (gated.returncode, "shims (off and on)" in gated.stderr) == (2, True), gated.stderr


@pytest.mark.slow
def test_every_faulty_script_passes_with_shims(run_compat, tmp_path):
    scripts = [word for path in (TESTS / "scripts").glob("*.py") for word in ("--script", path)]
    ran = run_compat("run", "--shims", *scripts, "--device", "cpu", "--out", tmp_path)
    assert (ran.returncode, "10 of 10 models pass on oneflow 0.9.0 with shims" in ran.stdout) == (0, True), ran.stdout
