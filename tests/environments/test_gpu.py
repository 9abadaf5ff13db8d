import pytest

from compat.environments import gpu, gpu_obstacle, prepare
from compat.environments.interpreter import answer, run_in_framework
from compat.environments.pins import named_release

HIDDEN = {"CUDA_VISIBLE_DEVICES": ""}
H100 = gpu.Card("NVIDIA H100", 90)


def try_kernels(interpreter, flags):
    return run_in_framework(
        interpreter.python, interpreter.environ(flags), "kernels", interpreter.framework, None, "cpu"
    )


def test_without_a_card_no_framework_is_imported(oneflow, monkeypatch):
    monkeypatch.delattr(gpu, "run_in_framework")
    assert "NVIDIA driver" in gpu_obstacle(oneflow, HIDDEN)


def test_a_card_that_the_pinned_wheel_has_no_code_for_is_not_tried(oneflow, monkeypatch):
    monkeypatch.setattr(gpu, "find_card", lambda *_: H100)
    monkeypatch.delattr(gpu, "run_in_framework")
    assert gpu_obstacle(oneflow, {}).startswith("oneflow 0.9.0 has no code for NVIDIA H100 (sm_90); give a wheel")


def test_a_fitting_card_is_not_enough_if_no_kernel_runs(oneflow, monkeypatch):
    monkeypatch.setattr(gpu, "find_card", lambda *_: gpu.Card("NVIDIA A100", 80))
    assert gpu_obstacle(oneflow, HIDDEN) is not None


@pytest.mark.parametrize(("capability", "fits"), [(52, False), (60, True), (89, True), (90, False)])
def test_the_cards_of_oneflow_0_9(capability, fits):
    assert (gpu.known_obstacle(named_release("oneflow==0.9.0"), gpu.Card("a card", capability)) is None) == fits


@pytest.mark.parametrize("spec", ["oneflow==0.9.0", "oneflow==0.8.0", "torch"])
def test_the_trial_passes_on_a_working_device_and_leaves_no_files(spec, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert answer(try_kernels(prepare(spec, {}), {})) == "cpu"
    assert list(tmp_path.iterdir()) == []


def test_the_trial_rejects_a_kernel_that_silently_does_nothing(oneflow, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import oneflow; oneflow.matmul = lambda a, b: a * 0")
    result = try_kernels(oneflow, {"PYTHONPATH": str(tmp_path)})
    assert answer(result) is None
    assert "should be (2592, 5184)" in gpu.explain_kernel_failure("oneflow", H100, result.stderr)


@pytest.mark.parametrize(
    ("stderr", "words"),
    [
        ("Check failed: no kernel image is available for execution on the device", "has no code for NVIDIA H100"),
        ("The NVIDIA driver on your system is too old\nCUDA is not available to this build", "driver is too old"),
    ],
)
def test_a_failed_trial_gets_a_cause(stderr, words):
    assert words in gpu.explain_kernel_failure("oneflow", H100, stderr)
