"""Small models whose faults on real OneFlow are known: each gets its verdict, its operator and a reproducer."""

import json
from pathlib import Path

import pytest

FAULTS = Path(__file__).parent.parent / "faults"
TRUTH = json.loads((FAULTS / "truth.json").read_text())
VERDICTS = {"agree": "pass", "missing": "blocked", "raises": "blocked", "aborts": "blocked"}
KINDS = {
    "wrong-forward": {"wrong-output"},
    "wrong-gradient": {"wrong-gradient"},
    "wrong-buffer": {"wrong-state"},
    "missing": {"missing"},
    "raises": {"raises", "signature"},
    "aborts": {"aborts"},
}


@pytest.mark.parametrize("case", TRUTH, ids=lambda case: case["file"])
@pytest.mark.parametrize("version", ["0.9.0", "0.8.0"])
def test_a_known_model_gets_its_verdict_and_its_culprit(frameworks, version, case):
    candidate, truth = f"oneflow=={version}", case[version]
    result = frameworks.compare(FAULTS / case["file"], candidate=candidate)

    assert result.model.verdict.value == VERDICTS.get(truth, "wrong"), result.model
    if truth == "agree":
        assert result.causes == []
        return
    assert {finding.api for finding in result.causes} == {case["api"]}
    finding = next(each for each in result.causes if each.kind.value in KINDS[truth])
    assert result.operators[case["api"]].verdict is result.model.verdict
    script = result.scripts[finding.id]
    ran = frameworks.run_script(script, candidate=candidate)
    assert ran.returncode != 0
    assert "expected" in ran.stdout
    assert "NameError" not in ran.stderr
    assert len(script) < 8000


def test_three_unrelated_faults_of_one_model_are_all_reported(frameworks, model_file):
    path = model_file(
        """
        x = torch.logit(torch.sigmoid(x))
        x = x % 4.0 - 2
        x = x * self.gate(x * 3)
        """,
        init="self.gate = nn.Hardsigmoid(inplace=True)",
    )
    result = frameworks.compare(path)
    assert result.model.verdict.value == "blocked"
    assert set(result.model.findings) == {
        "torch.logit:missing",
        "torch.Tensor.__mod__:wrong-output:values",
        "torch.nn.Hardsigmoid:wrong-gradient:inplace+values",
    }


def test_a_fault_behind_a_bridged_blocker_shows_in_the_bridged_verdict(frameworks, model_file):
    result = frameworks.compare(model_file("x = torch.divide(x, 2) % 4.0"))
    assert (result.model.verdict.value, result.model.bridged.value) == ("blocked", "wrong")
    assert set(result.model.findings) == {"torch.divide:missing", "torch.Tensor.__mod__:wrong-output:values"}


def test_a_finding_keeps_its_id_across_shapes_and_versions(frameworks, model_file):
    ids = [
        frameworks.compare(model_file(forward), candidate=candidate).model.findings
        for forward, candidate in [("x = x % 4.0", "oneflow==0.9.0"), ("x = x[:, :, :5] % 3", "oneflow==0.8.0")]
    ]
    assert ids[0] == ids[1] == ("torch.Tensor.__mod__:wrong-output:values",)


def test_two_causes_in_one_operator_are_two_findings(frameworks, model_file):
    init = "self.mix = nn.Conv2d(8, 8, 3, padding=1, padding_mode='reflect', device=None)"
    result = frameworks.compare(model_file("x = self.mix(x)", init=init))
    assert set(result.model.findings) == {"torch.nn.Conv2d:raises:padding_mode", "torch.nn.Conv2d:signature:device"}


@pytest.mark.parametrize(
    ("forward", "verdict"),
    [("x = self.act(x * 8)", "pass"), ("x = x * 8\nself.act(x)", "wrong"), ("x = x * 8\nx = self.act(x) + x", "wrong")],
    ids=["result used", "result ignored", "input used again"],
)
def test_a_lost_write_fails_only_a_model_that_relies_on_it(frameworks, model_file, forward, verdict):
    result = frameworks.compare(model_file(forward, init="self.act = nn.ReLU6(inplace=True)"))
    lost = "torch.nn.ReLU6:wrong-state:inplace+lost-write"
    assert result.model.verdict.value == verdict
    assert lost in result.operators["torch.nn.ReLU6"].findings
    assert result.model.findings == (() if verdict == "pass" else (lost,))


def test_other_spellings_are_findings_that_fail_no_model(frameworks, model_file):
    result = frameworks.compare(
        model_file("x = F.leaky_relu(x, 0.1) + F.smooth_l1_loss(x, x * 0.5, beta=0.5, reduction='sum') / 999")
    )
    assert result.model.verdict.value == "pass"
    spellings = {name for name, finding in result.findings.items() if finding.reach.value == "spelling"}
    assert {
        "torch.nn.functional.leaky_relu:signature:negative_slope",
        "torch.nn.functional.smooth_l1_loss:signature:defaults",
        "torch.*:signature:first-argument",
    } <= spellings
    assert result.operators["torch.nn.functional.leaky_relu"].verdict.value == "blocked"
    assert result.operators["torch.tanh"].verdict.value == "pass"


@pytest.mark.parametrize(
    "forward",
    [
        "x = F.max_pool2d(torch.relu(x), 2)",
        "x = x * torch.relu(x).max(dim=1, keepdim=True)[0]",
        "x = x + torch.sort(torch.relu(x), dim=1)[0]",
        "x = x + x.masked_fill(x < 0, -float('inf')).flatten(1).sort(1)[0][:, -1:, None, None]",
    ],
)
def test_ties_raise_no_alarm(frameworks, model_file, forward):
    result = frameworks.compare(model_file(forward))
    assert result.model.verdict.value == "pass", result.model
    assert not [each for each in result.findings.values() if each.kind.value == "wrong-gradient"]


@pytest.mark.parametrize("trained", [True, False])
def test_a_parameter_that_the_constructor_gets_wrong_is_not_hidden_by_shared_weights(frameworks, model_file, trained):
    init = f"self.phase = nn.Parameter(torch.linspace(-3, 3, 16) % 2.0, requires_grad={trained})"
    model = frameworks.compare(model_file("x = x + self.phase", init=init)).model
    assert (model.verdict.value, model.findings) == ("wrong", ("torch.Tensor.__mod__:wrong-output:values",))


def test_a_wrong_shape_is_blamed_and_not_the_call_that_trips_over_it(frameworks, model_file):
    model = frameworks.compare(model_file("x = x + x.flatten(1).std(True)")).model
    assert (model.verdict.value, model.findings) == ("blocked", ("torch.Tensor.std:wrong-output:unbiased+other-shape",))


def test_a_function_that_is_no_operator_is_named_when_it_rejects_a_keyword(frameworks, model_file):
    top = "from torch.utils.checkpoint import checkpoint"
    model = frameworks.compare(model_file("x = checkpoint(torch.sin, x, use_reentrant=False)", top=top)).model
    assert model.findings == ("torch.utils.checkpoint.checkpoint:signature",)


def test_a_write_through_a_view_must_reach_the_gradient_of_its_base(frameworks, model_file):
    model = frameworks.compare(model_file("x = x * 1\nx.view(-1).mul_(2)")).model
    assert (model.verdict.value, model.findings) == ("wrong", ("torch.Tensor.mul_:wrong-gradient:view+values",))


@pytest.mark.parametrize("question", ["x.is_contiguous()", "x.stride()[1] > 1"])
@pytest.mark.parametrize(("used", "verdict"), [("x * 2", "invalid"), ("x.contiguous()", "pass")])
def test_a_model_whose_numbers_turn_on_a_memory_layout_is_invalid(frameworks, model_file, question, used, verdict):
    top = f"""
    class Asking(nn.Module):
        def forward(self, x):
            return x * 1 if {question} else {used}
    """
    forward = "x = self.ask(self.mix(x.permute(0, 2, 3, 1).contiguous().permute(0, 3, 1, 2)))"
    path = model_file(forward, init="self.mix, self.ask = nn.Conv2d(8, 8, 1), Asking()", top=top)
    result = frameworks.compare(path)
    assert (result.model.verdict.value, result.model.findings) == (verdict, ())
    line = next(number for number, text in enumerate(path.read_text().splitlines(), 1) if question in text)
    assert verdict == "pass" or f"layout in memory, at model.py:{line}" in result.model.cause


def test_a_harmless_question_about_layout_is_not_blamed_for_another_modules_fault(frameworks, model_file):
    top = """
    class Asking(nn.Module):
        def forward(self, x):
            return x * 1 if x.is_contiguous() else x.contiguous()
    class Odd(nn.Module):
        def forward(self, x):
            return x * (1.01 if torch.__name__ == "oneflow" else 1.0)
    """
    forward = "x = self.odd(self.ask(self.mix(x.permute(0, 2, 3, 1).contiguous().permute(0, 3, 1, 2))))"
    path = model_file(forward, init="self.mix, self.ask, self.odd = nn.Conv2d(8, 8, 1), Asking(), Odd()", top=top)
    assert frameworks.compare(path).model.findings == ("module Odd:wrong-output:values",)
