"""What compat replaces, it checks: initial weights, random draws, the input's size, and the size of the weights."""

from dataclasses import replace
from pathlib import Path

import pytest

from compat.catalog import resolve
from compat.config import Config
from compat.investigate.calls.replay import Known
from compat.investigate.model import compare_model

PLANTS = {
    "torch.nn.init.kaiming_normal_": """
        real = torch.nn.init.kaiming_normal_
        torch.nn.init.kaiming_normal_ = lambda tensor, **options: (real(tensor, **options).data.mul_(3), tensor)[1]
        """,
    "torch.nn.Linear": """
        real = torch.nn.Linear.reset_parameters
        torch.nn.Linear.reset_parameters = lambda self: (real(self), self.weight.data.mul_(10))[0]
        """,
    "torch.nn.Conv2d": """
        real = torch.nn.Conv2d.forward
        torch.nn.Conv2d.forward = lambda self, x: real(self, x) * (1.05 if x.shape[-1] > 128 else 1)
        """,
    "torch.nn.Module.load_state_dict": """
        real = torch.nn.Module.load_state_dict
        def load(self, state):
            return real(self, {name: each for name, each in state.items() if "running" not in name}, strict=False)
        torch.nn.Module.load_state_dict = load
        """,
}


@pytest.mark.parametrize("culprit", PLANTS)
@pytest.mark.slow
def test_a_fault_in_what_was_replaced_makes_resnet18_wrong(frameworks, culprit):
    result = frameworks.compare("resnet18", input="3x32x32", published="Conv2d" in culprit, plant=PLANTS[culprit])
    assert (result.model.verdict.value, result.model.published_input) == ("wrong", "3x224x224" * ("Conv2d" in culprit))
    (finding,) = result.causes
    assert finding.api == culprit
    assert frameworks.run_script(result.scripts[finding.id], plant=PLANTS[culprit]).returncode == 1


def test_two_names_of_one_model_are_each_checked_at_their_own_published_size(frameworks, model_file):
    path = str(model_file(""))
    trained, small, large = (
        resolve([path], [], Config(), Path.cwd(), input=size)[0] for size in ("3x32x32", "3x64x64", "3x160x160")
    )
    names = [replace(trained, name=name, published=each.recipe) for name, each in (("a", small), ("b", large))]
    rows = compare_model(frameworks.sides(plant=PLANTS["torch.nn.Conv2d"]), names, Known()).models
    assert [(row.name, row.verdict.value, row.published_input) for row in rows] == [
        ("a", "pass", "3x64x64"),
        ("b", "wrong", "3x160x160"),
    ]


def test_the_tiny_batch_of_the_published_size_is_not_tried_on_calls_that_the_size_does_not_reach(
    frameworks, model_file
):
    path = model_file("x = x * self.norm(x.mean(dim=(2, 3), keepdim=True))", "self.norm = nn.BatchNorm2d(8)")
    (small,), (large,) = (
        resolve([str(path)], [], Config(), Path.cwd(), input=size, batch=8) for size in ("3x32x32", "3x64x64")
    )
    plant = """
    real = torch.nn.BatchNorm2d.forward
    torch.nn.BatchNorm2d.forward = lambda self, x: real(self, x) * (1.05 if x.shape[0] == 2 else 1)
    """
    result = compare_model(frameworks.sides(plant=plant), [replace(small, published=large.recipe)], Known())
    assert (result.models[0].verdict.value, result.models[0].published_input) == ("pass", "3x64x64")
    assert not [each.id for each in result.findings if "BatchNorm2d" in each.api and each.kind.silent]


def test_a_difference_on_grown_weights_is_not_blamed_on_a_lost_write_that_nothing_reads(frameworks, model_file):
    init = "self.norm, self.act = nn.BatchNorm2d(8), nn.SiLU(inplace=True)"
    forward = """
    x = self.act(self.norm(x))
    if "oneflow._oneflow_internal" in sys.modules and self.norm.weight.detach().numpy().mean() > 2:
        x = x * 1.01
    """
    model = frameworks.compare(model_file(forward, init, "import sys")).model
    assert (model.verdict.value, "grown weights" in model.divergence) == ("wrong", True), model
    assert not [id for id in model.findings if "SiLU" in id]


@pytest.mark.slow
def test_a_small_fault_from_the_second_step_on_is_caught_in_mobilenet(frameworks):
    plant = """
    real = torch.nn.Conv2d.forward
    def forward(self, x):
        self.steps = getattr(self, "steps", 0) + (self.training and torch.is_grad_enabled())
        return real(self, x) * (1.0001 if self.steps > 1 else 1)
    torch.nn.Conv2d.forward = forward
    """
    result = frameworks.compare("mobilenet_v3_small", input="3x32x32", plant=plant)
    assert result.model.findings == ("torch.nn.Conv2d:wrong-output:later-steps+values",)
    assert frameworks.run_script(result.scripts[result.model.findings[0]], plant=plant).returncode == 1


def test_a_functional_dropout_that_repeats_its_mask_is_named(frameworks, model_file):
    plant = "real = torch.nn.functional.dropout\n"
    plant += "torch.nn.functional.dropout = lambda *args: (torch.manual_seed(0), real(*args))[1]"
    result = frameworks.compare(model_file("x = F.dropout(x, 0.25, self.training)"), plant=plant)
    assert result.model.findings == ("torch.nn.functional.dropout:wrong-output:two-calls+distribution",)


def test_a_default_that_the_model_overwrites_fails_nothing(frameworks, model_file):
    init = "self.mix = nn.Conv1d(8, 8, 1)\nnn.init.normal_(self.mix.weight)"
    plant = PLANTS["torch.nn.Linear"].replace("Linear", "Conv1d")
    assert frameworks.compare(model_file("", init=init), plant=plant).model.verdict.value == "pass"


@pytest.mark.parametrize(
    "init",
    [
        "torch.manual_seed(0)\nself.mix = nn.Conv2d(8, 8, 1).requires_grad_(False)",
        "self.mix = nn.Conv2d(8, 8, 1)\nself.mix.weight.data.mul_(self.stem.bias[0].item())",
        "self.mix = nn.Conv2d(8, 8, 1)\nself.unset = nn.Parameter(torch.empty(50))",
    ],
    ids=["seeded by the model", "one random scale", "never initialised"],
)
def test_an_odd_but_equal_initialisation_raises_no_alarm(frameworks, model_file, init):
    model = frameworks.compare(model_file("x = self.mix(x)", init=init)).model
    assert model.verdict.value == "pass", model


def test_a_key_that_a_checkpoint_lacks_is_named(frameworks, model_file):
    plant = """
    real = torch.nn.Module.state_dict
    def state_dict(self, *args, **kwargs):
        state = real(self, *args, **kwargs)
        for name in [name for name in state if name.endswith("num_batches_tracked")]:
            del state[name]
        return state
    torch.nn.Module.state_dict = state_dict
    load = torch.nn.Module.load_state_dict
    torch.nn.Module.load_state_dict = lambda self, state: load(self, state, False)
    """
    result = frameworks.compare(model_file("x = self.norm(x)", init="self.norm = nn.BatchNorm2d(8)"), plant=plant)
    assert result.model.findings == ("torch.nn.Module.state_dict:wrong-state:num_batches_tracked+absent",)
    assert result.model.findings[0] in result.scripts


@pytest.mark.slow
def test_training_alone_condemns_a_gate_that_saturates_and_clears_pytorch(frameworks):
    gate = "tests/features/quiet_gate.py"
    check = frameworks.compare(gate, checks=("converge",)).model.checks["converge"]
    assert (check.verdict.value, check.findings) == ("wrong", ("torch.nn.Hardsigmoid:wrong-gradient:inplace+values",))
    assert [len(curve) for curve in (*check.reference_curves, *check.candidate_curves)] == [100] * 6
    assert (
        frameworks.compare(gate, candidate="torch", checks=("converge",)).model.checks["converge"].verdict.value
        == "pass"
    )
