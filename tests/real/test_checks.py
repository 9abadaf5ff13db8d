"""The optional checks, on real OneFlow and on PyTorch against itself."""

import pytest

from compat.errors import InputError
from compat.investigate.calls.replay import Known
from compat.investigate.sweep.optimizers import compare_optimizers
from compat.judge.checks import chosen_checks
from compat.judge.checks.port import correspondence
from compat.results.merge import passed

NORMED = {
    "forward": "x = self.drop(torch.relu(self.norm(x)))",
    "init": "self.norm, self.drop = nn.BatchNorm2d(8), nn.Dropout(0.25)",
}


def test_checks_are_chosen_by_name():
    assert chosen_checks(["port, graph", "graph"]) == ["graph", "port"]
    assert chosen_checks(["all"]) == ["converge", "graph", "optimizers", "port", "second-order"]
    with pytest.raises(InputError, match="no check is called 'grpah'"):
        chosen_checks(["grpah"])


def test_a_graph_with_shared_masks_agrees_and_its_counter_is_a_finding(frameworks, model_file):
    result = frameworks.compare(model_file(**NORMED), checks=("graph",))
    check = result.model.checks["graph"]
    assert check.verdict.value == "pass", check
    assert set(check.figures) == {"compile seconds", "graph/eager time"}
    counter = result.findings["torch.nn.BatchNorm2d:wrong-state:graph+values"]
    assert "num_batches_tracked" in counter.message
    assert frameworks.run_script(result.scripts[counter.id]).returncode == 1
    assert result.operators["torch.nn.BatchNorm2d"].verdict.value == "pass"


def test_a_graph_only_fault_is_told_from_a_shared_one(frameworks, model_file):
    plant = """
    real = torch.nn.Softplus.forward
    torch.nn.Softplus.forward = lambda self, x: real(self, x) * (1.01 if x.is_lazy else 1)
    """
    path = model_file("x = self.act(x)", init="self.act = nn.Softplus()")
    own = frameworks.compare(path, checks=("graph",), plant=plant).model
    assert (own.verdict.value, own.checks["graph"].verdict.value) == ("pass", "wrong")
    assert own.checks["graph"].findings == ("torch.nn.Softplus:wrong-output:graph+values",)

    shared = frameworks.compare(model_file("x = x % 4.0"), checks=("graph",)).model.checks["graph"]
    assert (shared.verdict.value, shared.findings) == ("wrong", ())
    assert "eager mode too" in shared.cause


def test_what_only_a_graph_cannot_do_blocks_only_the_check(frameworks, model_file):
    model = frameworks.compare(model_file("x = x * 2 if x.sum().item() > -1e9 else x"), checks=("graph",)).model
    assert (model.verdict.value, model.checks["graph"].verdict.value) == ("pass", "blocked")


def test_second_order_finds_hardswish_and_clears_matmul_and_convolution(frameworks, model_file):
    path = model_file("x = torch.matmul(self.act(x * 6), x) / 16", init="self.act = nn.Hardswish()")
    result = frameworks.compare(path, checks=("second-order",))
    check, wrong = result.model.checks["second-order"], "torch.nn.Hardswish:wrong-gradient:second-order+values"
    assert (result.model.verdict.value, check.verdict.value, check.findings) == ("pass", "wrong", (wrong,))
    assert [result.operators[api].second_order.value for api in ("torch.matmul", "torch.nn.Conv2d")] == ["pass"] * 2
    assert frameworks.run_script(result.scripts[wrong]).returncode == 1


def test_second_order_finds_batch_norms_refusal(frameworks, model_file):
    check = frameworks.compare(model_file(**NORMED), checks=("second-order",)).model.checks["second-order"]
    assert (check.verdict.value, check.findings) == ("blocked", ("torch.nn.BatchNorm2d:raises:second-order",))


@pytest.mark.slow
def test_optimizers_tell_a_default_from_a_formula(frameworks):
    result = frameworks.collected(compare_optimizers(frameworks.sides(), Known()))
    wanted = {
        "torch.optim.RMSprop:wrong-output:formula-eps+values",
        "torch.optim.RMSprop:wrong-output:default-lr+values",
        "torch.optim.AdamW:wrong-output:default-weight_decay+values",
        "torch.optim.SGD:wrong-output:formula-dampening+momentum+values",
        "torch.optim.NAdam:missing",
    }
    assert wanted <= result.findings.keys() & result.scripts.keys()
    cleared = [
        "SGD",
        "SGD(momentum, weight_decay)",
        "SGD(changing lr, momentum)",
        "Adam",
        "AdamW(weight_decay)",
        "lr_scheduler.StepLR",
    ]
    assert {result.operators[f"torch.optim.{name}"].verdict.value for name in cleared} == {"pass"}
    assert result.operators["torch.nn.utils.clip_grad_norm_"].verdict.value == "pass"
    assert not passed(result.run)


@pytest.mark.slow
def test_pytorch_is_clean_under_every_check_that_applies(frameworks, model_file):
    result = frameworks.compare(model_file(**NORMED), candidate="torch", checks=("graph", "port", "second-order"))
    assert {name: check.verdict.value for name, check in result.model.checks.items()} == {"second-order": "pass"}
    assert result.findings == {}
    stepped = frameworks.collected(
        compare_optimizers(frameworks.sides("torch", checks=("graph", "port", "second-order")), Known())
    )
    assert (stepped.run.checks["optimizers"].verdict.value, stepped.findings) == ("pass", {})


@pytest.mark.slow
def test_a_port_whose_gradient_is_wrong_only_once_it_saturates_does_not_pass(frameworks):
    model = frameworks.compare("mobilenet_v3_small", checks=("port",)).model
    assert (model.verdict.value, model.checks["port"].verdict.value) == ("pass", "wrong")
    assert model.checks["port"].findings == ("torch.nn.Hardsigmoid:wrong-gradient:inplace+values",)


@pytest.mark.slow
def test_a_port_is_checked_at_its_published_size(frameworks):
    plant = """
    real = torch.nn.Conv2d.forward
    torch.nn.Conv2d.forward = lambda self, x: real(self, x) * (1.05 if x.shape[-1] > 128 else 1)
    """
    check = frameworks.compare("squeezenet1_1", checks=("port",), published=True, plant=plant).model.checks["port"]
    assert (check.verdict.value, [id.partition(":")[0] for id in check.findings]) == ("wrong", ["torch.nn.Conv2d"])


@pytest.mark.slow
def test_a_faithful_port_passes_and_a_changed_one_does_not(frameworks):
    assert frameworks.compare("squeezenet1_1", checks=("port",)).model.checks["port"].verdict.value == "pass"
    plant = """
    import sys
    real = torch.nn.Dropout.__init__
    def init(self, p):
        real(self, p / 2 if "flowvision" in sys.modules else p)
    torch.nn.Dropout.__init__ = init
    """
    model = frameworks.compare("squeezenet1_1", checks=("port",), plant=plant).model
    assert (model.verdict.value, model.checks["port"].verdict.value) == ("pass", "wrong")


def test_parameters_correspond_by_name_or_else_by_their_order_of_use():
    assert correspondence({"a": (1,), "b": (1,)}, {"b": (1,), "a": (1,)}) == {"a": "a", "b": "b"}
    assert correspondence({"a": (1,), "b": (2,)}, {"x": (1,), "y": (2,)}) == {"x": "a", "y": "b"}
    assert correspondence({"a": (1,), "b": (2,)}, {"x": (2,), "y": (1,)}) is None
