"""Faults planted in real OneFlow as it starts, where the harness cannot see them."""

import pytest

SGD = """
real = torch.optim.SGD.__init__
torch.optim.SGD.__init__ = lambda self, params, lr, momentum: real(self, params, {})
"""
FORWARD = """
real = torch.nn.{0}.forward
def forward(self, x, *rest):
    y = real(self, x, *rest)
    return {1}
torch.nn.{0}.forward = forward
"""
RESNET_FAULTS = {
    "doubled learning rate": (SGD.format("lr=2 * lr, momentum=momentum"), "torch.optim.SGD"),
    "no momentum": (SGD.format("lr=lr"), "torch.optim.SGD"),
    "another batch-norm eps": (
        """
        real = torch.nn.BatchNorm2d.__init__
        torch.nn.BatchNorm2d.__init__ = lambda self, *args, **kwargs: real(self, *args, **{**kwargs, "eps": 1e-2})
        """,
        "torch.nn.BatchNorm2d",
    ),
    "scaled convolutions": (FORWARD.format("Conv2d", "y * 1.05"), "torch.nn.Conv2d"),
    "scaled loss": (FORWARD.format("CrossEntropyLoss", "y * 10"), "torch.nn.CrossEntropyLoss"),
    "zeroed gradients": (
        """
        real = torch.optim.SGD.step
        def step(self):
            self.zero_grad()
            real(self)
        torch.optim.SGD.step = step
        """,
        "torch.optim.SGD",
    ),
    "GELU for ReLU": ("torch.nn.ReLU.forward = lambda self, x: torch.nn.functional.gelu(x)", "torch.nn.ReLU"),
}


@pytest.mark.parametrize("name", RESNET_FAULTS)
@pytest.mark.slow
def test_a_planted_fault_makes_resnet18_wrong(frameworks, name):
    plant, culprit = RESNET_FAULTS[name]
    result = frameworks.compare("resnet18", input="3x32x32", plant=plant)
    assert result.model.verdict.value == "wrong"
    assert {finding.api for finding in result.causes} == {culprit}
    assert result.model.divergence


def test_a_reproducer_passes_once_its_fault_is_gone(frameworks, model_file):
    plant = FORWARD.format("Linear", "y * 1.001")
    result = frameworks.compare(model_file(""), plant=plant)
    script = result.scripts["torch.nn.Linear:wrong-output:values"]
    assert frameworks.run_script(script, plant=plant).returncode == 1
    assert frameworks.run_script(script).returncode == 0


def test_a_gradient_that_is_wrong_only_in_float32_is_caught_by_the_replay(frameworks, model_file):
    plant = FORWARD.format("Softplus", "y + 0.02 * (y - y.detach()) if y.dtype == torch.float32 else y")
    result = frameworks.compare(model_file("x = self.act(x)", init="self.act = nn.Softplus()"), plant=plant)
    assert result.model.verdict.value == "wrong"
    assert result.model.findings == ("torch.nn.Softplus:wrong-gradient:float32+values",)


def test_a_fault_of_eval_mode_is_told_from_training(frameworks, model_file):
    plant = FORWARD.format("BatchNorm2d", "y if self.training else y * 1.0001")
    result = frameworks.compare(model_file("x = self.norm(x)", init="self.norm = nn.BatchNorm2d(8)"), plant=plant)
    assert (result.model.train.value, result.model.eval.value) == ("pass", "wrong")
    assert [finding.api for finding in result.causes] == ["torch.nn.BatchNorm2d"]


@pytest.mark.parametrize(
    "wrong",
    [
        "y * (1 - self.p) if self.training else y",
        "x",
        "real(self, y) if self.training else y",
        "y.detach() + x - x.detach()",
    ],
    ids=["not rescaled", "never drops", "drops twice", "gradient without the mask"],
)
def test_the_shared_mask_does_not_hide_a_wrong_dropout(frameworks, model_file, wrong):
    path = model_file("x = self.drop(x)", init="self.drop = nn.Dropout(0.25)")
    result = frameworks.compare(path, plant=FORWARD.format("Dropout", wrong))
    assert result.model.verdict.value == "wrong"
    assert {finding.api for finding in result.causes} == {"torch.nn.Dropout"}
    assert all(finding.id in result.scripts for finding in result.causes)


def test_a_second_seed_does_not_erase_a_float32_error_on_the_models_own_values(frameworks, model_file):
    plant = """
        real, first = torch.nn.Softsign.forward, {}
        def forward(self, x):
            met = x.dtype == torch.float32 and x.numel() > 99 and 40 < x.min().item() < 60
            mean = x.mean().item() if met else 0
            hit = met and abs(first.setdefault("mean", mean) - mean) < 1e-4
            return real(self, x) * (1 + 3e-3 * hit)
        torch.nn.Softsign.forward = forward
        """
    result = frameworks.compare(model_file("x = self.act(x + 50)", init="self.act = nn.Softsign()"), plant=plant)
    assert result.model.verdict.value == "wrong", result.model
    assert {finding.api for finding in result.causes} == {"torch.nn.Softsign"}
    assert result.operators["torch.nn.Softsign"].verdict.value == "wrong"


def test_a_fault_that_drawn_values_miss_is_found_with_the_models_own(frameworks, model_file):
    plant = FORWARD.format("Softsign", "y + 0.5 * ((x > 1000) & (x < 1010)).to(y.dtype)")
    result = frameworks.compare(model_file("x = x * self.act(x + 1004)", init="self.act = nn.Softsign()"), plant=plant)
    assert result.model.findings == ("torch.nn.Softsign:wrong-output:values",)
    assert frameworks.run_script(result.scripts[result.model.findings[0]], plant=plant).returncode == 1


@pytest.mark.parametrize(("wrong", "direction"), [("x * 1.01", "forward"), ("x + 0.01 * (x - x.detach())", "backward")])
def test_without_a_culprit_the_first_diverging_module_is_named(frameworks, model_file, wrong, direction):
    top = f"""
    class Odd(nn.Module):
        def forward(self, x):
            return {wrong} if torch.__name__ == "oneflow" else x * 1
    """
    result = frameworks.compare(model_file("x = self.odd(x)", init="self.odd = Odd()", top=top))
    assert result.model.verdict.value == "wrong"
    assert f"{direction} of odd (Odd)" in result.model.divergence


def test_a_conv2d_that_demands_its_defaults_is_found_though_the_model_spells_them(frameworks, model_file):
    plant = """
    real = torch.nn.functional.conv2d
    def conv2d(input, weight, bias, stride, padding=0):
        return real(input, weight, bias, [stride] * 2, [padding] * 2)
    torch.nn.functional.conv2d = conv2d
    """
    path = model_file(
        "x = F.conv2d(x, self.kernel, None, 1, 1)", init="self.kernel = nn.Parameter(torch.randn(8, 8, 3, 3) / 9)"
    )
    result = frameworks.compare(path, plant=plant)
    assert result.model.verdict.value == "pass"
    assert result.operators["torch.nn.functional.conv2d"].findings == ("torch.nn.functional.conv2d:signature:defaults",)


def test_a_fault_late_in_a_long_run_is_no_drift(frameworks, model_file):
    plant = """
    real = torch.optim.SGD.step
    def step(self):
        self.taken = getattr(self, "taken", 0) + 1
        if self.taken != 60:
            real(self)
    torch.optim.SGD.step = step
    """
    result = frameworks.compare(model_file(""), plant=plant, steps=100)
    assert result.model.verdict.value == "wrong"
    assert result.model.divergence.startswith("step 60, update of")


def test_without_float64_the_verdict_is_float32s_and_says_so(frameworks, model_file):
    refuse = "y if y.dtype == torch.float32 else 1 / 0"
    path = model_file("x = self.act(x)", init="self.act = nn.Softplus()")
    right = frameworks.compare(path, plant=FORWARD.format("Softplus", refuse)).model
    assert (right.verdict.value, right.precision, len(right.candidate_losses)) == ("pass", "float32", 3)
    wrong = frameworks.compare(path, plant=FORWARD.format("Softplus", f"({refuse}) * 1.02")).model
    assert (wrong.verdict.value, wrong.precision) == ("wrong", "float32")


def test_ties_among_the_models_own_values_do_not_excuse_a_real_fault(frameworks, model_file):
    path = model_file("x = self.pool(torch.relu(x))", init="self.pool = nn.MaxPool2d(3, 2, 1)")
    model = frameworks.compare(path, plant=FORWARD.format("MaxPool2d", "y + 0.01 * (y - y.detach())")).model
    assert (model.verdict.value, model.findings) == ("wrong", ("torch.nn.MaxPool2d:wrong-gradient:values",))


@pytest.mark.slow
def test_a_read_that_fails_late_in_a_constructors_long_loop_is_blamed(frameworks, model_file):
    plant = """
    real = torch.Tensor.item
    torch.Tensor.item = lambda self: real(self) if real(self) != 1500 else 1 / 0
    """
    init = "table = torch.arange(2000)\nself.total = sum(table[index].item() for index in range(2000))"
    model = frameworks.compare(model_file("", init=init), plant=plant).model
    assert (model.verdict.value, model.findings) == ("blocked", ("torch.Tensor.item:raises",))
