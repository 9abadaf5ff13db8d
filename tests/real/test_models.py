"""The libraries' own models, and users' files, on real frameworks."""

import json

import pytest


def test_resnet50_passes_as_a_user_runs_it(run_compat, tmp_path):
    ran = run_compat("run", "--models", "resnet50", "--out", "out", cwd=tmp_path)
    assert ran.returncode == 0, ran.stderr
    results = json.loads((tmp_path / "out" / "results.json").read_text())
    (model,) = results["models"]
    assert (model["name"], model["verdict"], model["source"]) == ("resnet50", "pass", "torchvision resnet50")
    assert model["candidate_losses"] == pytest.approx(model["reference_losses"], rel=1e-7)
    assert model["reference_losses"] == sorted(set(model["reference_losses"]), reverse=True)
    assert (results["run"]["candidate"]["framework"], results["run"]["candidate"]["version"]) == ("oneflow", "0.9.0")
    for name in ("report.md", "operators.csv"):
        assert "torch.nn.BatchNorm2d" in (tmp_path / "out" / name).read_text()
    assert "resnet50" in (tmp_path / "out" / "models.csv").read_text()
    assert "resnet50" in ran.stdout
    assert "torch.nn.Conv2d" in ran.stdout
    supplied = [each["api"] for each in results["findings"] if each["reach"] == "loader"]
    assert supplied.count("torch._C._log_api_usage_once") == 1
    assert len(list((tmp_path / "out" / "plots").glob("*.png"))) == 1


@pytest.mark.slow
def test_googlenet_is_wrong_only_for_the_one_mask_of_its_auxiliary_heads(frameworks):
    result = frameworks.compare("googlenet", input="3x32x32")
    assert result.model.findings == ("torch.nn.Dropout:wrong-output:two-layers+distribution",), result.model
    assert result.operators["torch.nn.Dropout"].backward.value == "pass"


def test_a_dropout_that_drops_nothing_does_not_hide_the_one_mask_of_two_others(frameworks, model_file):
    layers = "self.drops = nn.Sequential(nn.Dropout(0.0), nn.Dropout(0.1), nn.Dropout(0.1))"
    result = frameworks.compare(model_file("x = self.drops(x)", layers))
    assert result.model.findings == ("torch.nn.Dropout:wrong-output:two-layers+distribution",), result.model


@pytest.mark.parametrize("reshaped", ["flatten(1)", "flatten()"])
def test_two_dropouts_share_their_mask_in_any_shape(frameworks, model_file, reshaped):
    layers = "self.one, self.two = nn.Dropout(), nn.Dropout()"
    path = model_file(f"x = self.two(self.one(x).{reshaped}).reshape(x.shape)", layers)
    assert frameworks.compare(path).model.findings == ("torch.nn.Dropout:wrong-output:two-layers+distribution",)
    assert frameworks.compare(path, candidate="torch").model.verdict.value == "pass"


@pytest.mark.parametrize(
    "parts",
    [
        "self.two(x[:, :4]), self.two(x[:, 4:])",
        "self.two(x[:, :1]), self.two(x[:, 1:3]), self.two(x[:, 3:])",
        "self.two(x[:, :2]), self.two(x[:, 2:4]), x[:, 4:]",
    ],
    ids=["halves", "three parts", "masks that part after the first step"],
)
def test_two_dropouts_share_their_mask_however_calls_divide_it(frameworks, model_file, parts):
    path = model_file(
        f"x = self.one(x)\nx = torch.cat([{parts}], 1)", "self.one, self.two = nn.Dropout(), nn.Dropout()"
    )
    model = frameworks.compare(path).model
    assert (model.verdict, model.findings) == ("wrong", ("torch.nn.Dropout:wrong-output:two-layers+distribution",))
    assert frameworks.compare(path, candidate="torch").model.verdict.value == "pass"


def test_pytorch_against_itself_has_no_finding(frameworks):
    result = frameworks.compare("shufflenet_v2_x0_5", input="3x32x32", candidate="torch")
    assert (result.model.verdict.value, result.model.gradient_delta, result.findings) == ("pass", 0, {})


def test_flowvisions_source_runs_on_pytorch(frameworks):
    model = frameworks.compare("flowvision:squeezenet1_1").model
    assert (model.verdict.value, model.precision) == ("pass", "float64")


@pytest.mark.parametrize(
    ("name", "input", "blocker"),
    [
        ("timm:resnet50", "3x32x32", "torch.nn.Conv2d:signature:device"),
        ("timm:vit_tiny_patch16_224", "3x32x32", "torch.nn.LayerNorm:signature:dtype"),
        ("torchvision:regnet_x_400mf", "3x32x32", "torch.divide:missing"),
    ],
)
@pytest.mark.slow
def test_a_blocked_library_model_reaches_a_loss_curve(frameworks, name, input, blocker):
    model = frameworks.compare(name, input=input).model
    assert (model.verdict.value, model.bridged.value, len(model.candidate_losses)) == ("blocked", "pass", 3), model
    assert blocker in model.findings


def test_torchvisions_vit_reaches_a_loss_curve(frameworks, tmp_path):
    path = tmp_path / "vit.py"
    path.write_text(
        "from torchvision.models import VisionTransformer\n"
        "def build():\n"
        "    return VisionTransformer(32, 8, num_layers=2, num_heads=2, hidden_dim=16, mlp_dim=32)\n"
    )
    model = frameworks.compare(path).model
    assert (model.bridged.value, model.findings) == ("pass", ("torch.nn.MultiheadAttention:missing",))


@pytest.mark.slow
def test_a_detector_trains_on_its_own_loss_and_stops_at_the_missing_kernel(frameworks):
    model = frameworks.compare("ssdlite320_mobilenet_v3_large", batch=2).model
    assert (model.verdict.value, model.eval.value) == ("blocked", "blocked")
    assert "torch.ops.torchvision.nms:no-kernel" in model.findings
    assert len(model.reference_losses) == 3


@pytest.mark.slow
def test_drift_in_a_long_run_is_shown_but_does_not_condemn(frameworks, model_file):
    init = (
        "self.body = nn.Sequential(*(m for _ in range(24) for m in (nn.Conv2d(8, 8, 1), nn.BatchNorm2d(8), nn.ReLU())))"
    )
    model = frameworks.compare(model_file("x = self.body(F.adaptive_avg_pool2d(x, 2))", init=init), steps=100).model
    assert model.verdict.value == "pass", model
    assert len(model.reference_losses) == len(model.candidate_losses) == 100
    assert 1 <= model.judged_steps < 100
    assert model.reference_losses[-1] != pytest.approx(model.candidate_losses[-1], rel=1e-5)


def test_a_file_as_users_save_it_finds_its_own_neighbours(frameworks, model_file, tmp_path):
    verdicts = []
    for folder, body in (("我的 模型", "x * 2"), ("other", "x % 4.0")):
        path = model_file("x = layers.apply(x)", top="import layers  # 层", name=f"{folder}/网 络.py")
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
        (path.parent / "layers.py").write_text(f"def apply(x):\n    return {body}\n")
        verdicts.append(frameworks.compare(path).model.verdict.value)
    assert verdicts == ["pass", "wrong"]
    assert not list(tmp_path.rglob("__pycache__"))


def test_a_file_in_a_package_may_import_relatively(frameworks, model_file):
    path = model_file("x = x * FACTOR", top="from .settings import FACTOR", name="package/net.py")
    (path.parent / "__init__.py").write_text("")
    (path.parent / "settings.py").write_text("FACTOR = 2\n")
    assert frameworks.compare(path).model.verdict.value == "pass"


def test_a_file_supplies_its_own_inputs_and_loss(frameworks, tmp_path):
    path = tmp_path / "pair.py"
    path.write_text(
        "import torch\n"
        "class Pair(torch.nn.Module):\n"
        "    def __init__(self):\n"
        "        super().__init__()\n"
        "        self.words, self.scale = torch.nn.Embedding(9, 4), torch.nn.Linear(5, 4)\n"
        "    def forward(self, tokens, features):\n"
        "        return {'joined': self.words(tokens) * self.scale(features)}\n"
        "build = Pair\n"
        "def example_inputs(batch):\n"
        "    return {'tokens': torch.randint(0, 9, (batch,)), 'features': torch.randn(batch, 5)}\n"
        "def training_loss(output):\n"
        "    return 7 + 0.001 * (output['joined'] - torch.rand(4)).abs().mean()\n"
    )
    model = frameworks.compare(path).model
    assert model.verdict.value == "pass", model
    assert model.candidate_losses == pytest.approx([7] * 3, abs=0.01)


@pytest.mark.parametrize(
    "forward",
    [
        "x = F.dropout(x * 1, 0.3, self.training, inplace=True)",
        "x = x * x.new_empty(x.shape[0], 1, 1, 1).bernoulli_(0.7) if self.training else x",
        "x = x * (0.8 + torch.rand(x.shape[0], 1, 1, 1)).floor() + torch.randn_like(x)",
        "x = x[:, torch.randperm(8)]",
        "import random\nx = x * random.random()",
        "x = x @ torch.eye(16) + x.float().softmax(1)",
    ],
)
def test_randomness_and_float32_tensors_of_the_models_own_raise_no_alarm(frameworks, model_file, forward):
    model = frameworks.compare(model_file(forward)).model
    assert (model.verdict.value, model.precision) == ("pass", "float64"), model


def test_a_list_of_constants_brings_no_float32_noise_into_the_verdict(frameworks, model_file):
    model = frameworks.compare(model_file("x = x / torch.as_tensor([0.229] * 16, dtype=x.dtype)")).model
    assert model.verdict.value == "pass", model
    assert model.gradient_delta < 1e-12


def test_a_missing_result_that_the_model_discards_is_not_blamed_for_its_numbers(frameworks, model_file):
    forward = "torch.zeros(2).copy_(torch.ones(2))\nx = x * (1.01 if torch.__name__ == 'oneflow' else 1.0)"
    model = frameworks.compare(model_file(forward)).model
    assert model.verdict.value == "wrong"
    assert [name.split()[0] for name in model.findings] == ["module"]


def test_freezing_a_parameter_is_replayed_on_a_leaf(frameworks, model_file):
    compared = frameworks.compare(model_file("pass", init="self.stem.bias.requires_grad_(False)"))
    row = compared.operators["torch.Tensor.requires_grad_"]
    assert (compared.model.verdict.value, row.verdict.value) == ("pass", "pass")


def test_a_random_operator_that_raises_blocks_despite_the_shared_mask(frameworks, model_file):
    model = frameworks.compare(model_file("x = self.drop(x)", init="self.drop = nn.Dropout2d(0.2)")).model
    assert (model.verdict.value, model.bridged.value) == ("blocked", "pass")
    assert [name.partition(":")[0] for name in model.findings] == ["torch.nn.Dropout2d"]


def test_randomness_that_cannot_be_shared_is_inconclusive(frameworks, model_file):
    model = frameworks.compare(model_file("x = x * F.gumbel_softmax(x, dim=1)")).model
    assert model.verdict.value == "inconclusive"
    assert "random" in model.cause


@pytest.mark.parametrize(
    ("forward", "verdict"),
    [
        ("x = torch.divide(x, 2) if hasattr(torch, 'divide') else x / 2", "pass"),
        ("try:\n    x = torch.divide(x, 2)\nexcept AttributeError:\n    x = x / 2", "pass"),
        ("try:\n    x = F.leaky_relu(x, negative_slope=0.5)\nexcept TypeError:\n    x = F.leaky_relu(x, 0.5)", "pass"),
        ("x = x if torch.jit.is_scripting() else x * 2", "blocked"),
        ("from torch import divide", "blocked"),
        ("from torch.backends import mps", "blocked"),
        ("x = x.unflatten(1, (2, 4)).flatten(1, 2)", "blocked"),
        ("x = x * x.nanmean()", "blocked"),
    ],
)
def test_a_users_code_gets_nothing_that_oneflow_lacks(frameworks, model_file, forward, verdict):
    model = frameworks.compare(model_file(forward)).model
    assert model.verdict.value == verdict, model
    assert all(name.endswith(":missing") for name in model.findings)


@pytest.mark.parametrize(
    ("forward", "verdict", "cause"),
    [
        ("x = x.reshape(7, -1)", "invalid", "is invalid for input"),
        ("x = x * float('nan')", "inconclusive", "not finite"),
        ("torch.hub.download_url_to_file('http://127.0.0.1:9/weights', 'unused')", "invalid", "download"),
    ],
)
def test_a_reference_that_gives_no_answer_gives_no_pass(frameworks, model_file, forward, verdict, cause):
    model = frameworks.compare(model_file(forward), input="3x32x32").model
    assert model.verdict.value == verdict
    assert cause in model.cause


@pytest.mark.parametrize(
    ("result", "verdict"),
    [
        ("Box(y % 3.0)", "wrong"),
        ("Slots(y % 3.0)", "wrong"),
        ("Box([Box(y)])", "pass"),
        ("(y, iter([y]))", "inconclusive"),
    ],
)
def test_an_output_inside_an_object_is_read_or_else_is_no_pass(frameworks, tmp_path, result, verdict):
    (tmp_path / "boxed.py").write_text(
        "import torch\n"
        "class Box:\n    def __init__(self, y):\n        self.y, self.box = y, self\n"
        "class Slots:\n    __slots__ = ['y']\n    def __init__(self, y):\n        self.y = y\n"
        "class Net(torch.nn.Conv2d):\n    def forward(self, x):\n        y = super().forward(x)\n"
        f"        return y if self.training else {result}\n"
        "def build():\n    return Net(3, 4, 1)\n"
    )
    assert frameworks.compare(tmp_path / "boxed.py").model.verdict.value == verdict


def test_rounding_a_setting_changes_no_size(frameworks, model_file):
    forward = "x = self.resize(x[:, :, :10, :10])\nassert x.shape[2] == 7"
    model = frameworks.compare(model_file(forward, init="self.resize = nn.UpsamplingNearest2d(scale_factor=0.7)")).model
    assert (model.verdict.value, model.precision) == ("pass", "float64"), model


def test_a_model_that_trains_at_no_size_shows_the_error_that_says_why(frameworks, model_file):
    model = frameworks.compare(model_file("x = x + torch.zeros(16, 16)\nx = x.no_such_method()")).model
    assert (model.verdict.value, model.input) == ("invalid", "4x3x32x32")
    assert "no_such_method" in model.cause


def test_a_layer_of_a_bare_container_is_placed_where_it_is_built(frameworks, tmp_path):
    layers = "nn.Conv2d(3, 4, 3), nn.Conv2d(4, 4, 2, padding='same'), nn.AdaptiveAvgPool2d(1), nn.Flatten()"
    (tmp_path / "bare.py").write_text(f"from torch import nn\ndef build():\n    return nn.Sequential({layers})\n")
    assert {each.where for each in frameworks.compare(tmp_path / "bare.py").causes} == {"bare.py:3 in 1"}
