"""Weights that a model loads stay, and reach the candidate."""

import json
import socket
import subprocess

import pytest

from compat.catalog import resolve
from compat.config import Config
from compat.errors import InputError
from tests.conftest import ROOT

NET = """
import json, pathlib
import numpy as np
import torch
from torch import nn

HERE = pathlib.Path(__file__).parent

def fresh():
    net = nn.Sequential()
    net.add_module("body", nn.Sequential(nn.Conv2d(3, 4, 3), nn.BatchNorm2d(4), nn.Tanh(), nn.Flatten()))
    net.add_module("head", nn.Linear(16, 3))
    return net

def example_inputs(batch):
    return torch.tensor(np.random.default_rng(0).standard_normal((5, 3, 4, 4)).astype("float32"))

def training_loss(output):
    return (output * output).mean()
"""
# Run by plain PyTorch. The convolution's bias is a constant, and the head's weight is not contiguous.
SAVE = """
net = fresh()
with torch.no_grad():
    for each in net.state_dict().values():
        each.copy_((torch.rand(each.shape) + 0.5).half())
    net.body[0].bias.zero_()
state = net.state_dict()
state["head.weight"] = state["head.weight"].t().contiguous().t()
torch.save({"state": state, "epoch": 3}, HERE / "new.pth")
halved = {k: v.half() if v.ndim else v for k, v in state.items()}
torch.save(halved, HERE / "old.pth", _use_new_zipfile_serialization=False)
np.savez_compressed(HERE / "arrays.npz", **{name: each.numpy() for name, each in state.items()})
(HERE / "numbers.json").write_text(json.dumps({name: each.tolist() for name, each in state.items()}))
(HERE / "config.json").write_text('{"rate": 0.25}')
print(json.dumps([training_loss(net.train(mode)(example_inputs(5))).item() for mode in (False, True)]))
"""
COPY = "for name, each in net.state_dict().items(): each.copy_(torch.tensor({}[name]).to(each.dtype))"


@pytest.fixture(scope="module")
def saved(tmp_path_factory, frameworks):
    """The folder of the files, and plain PyTorch's loss on them in eval mode and in training."""
    folder = tmp_path_factory.mktemp("saved")
    (folder / "save.py").write_text(NET + SAVE)
    python = frameworks.sides().environments.reference.python
    return folder, json.loads(subprocess.run([python, folder / "save.py"], capture_output=True, check=True).stdout)


@pytest.fixture
def loading(saved, request):
    def write(*lines):
        path = saved[0] / f"{abs(hash(request.node.name))}.py"
        path.write_text(NET + "\n    ".join(["def build():", "net = fresh()", *lines, "return net"]))
        return path

    return write


@pytest.mark.parametrize(
    ("line", "file", "findings"),
    [
        (
            "net.load_state_dict(torch.load(HERE / 'new.pth', map_location='cpu', weights_only=True)['state'])",
            "new.pth",
            ("torch.load:raises", "torch.load:signature"),
        ),
        ("net.load_state_dict(torch.load(open(HERE / 'old.pth', 'rb')))", "old.pth", ("torch.load:raises",)),
        (COPY.format("np.load(HERE / 'arrays.npz')"), "arrays.npz", ()),
        (COPY.format("json.loads((HERE / 'numbers.json').read_text())"), "numbers.json", ()),
    ],
)
def test_both_sides_have_plain_pytorchs_loss(frameworks, saved, loading, line, file, findings):
    model = frameworks.compare(loading(line)).model
    assert ((model.bridged or model.verdict).value, model.findings) == ("pass", findings), model
    assert [model.reference_losses[0], model.candidate_losses[0]] == pytest.approx([saved[1][1]] * 2, rel=1e-5)
    assert (model.weights, model.input) == (file, "5x3x4x4")


def test_running_statistics_stay(frameworks, saved, loading):
    frozen = "net.body[1].eval().train = lambda mode=True: None"
    model = frameworks.compare(loading(COPY.format("np.load(HERE / 'arrays.npz')"), frozen)).model
    assert [model.reference_losses[0], model.candidate_losses[0]] == pytest.approx([saved[1][0]] * 2, rel=1e-5)


def test_a_fresh_head_is_drawn_even_if_the_file_seeds_it(frameworks, loading):
    body = "{k[5:]: torch.tensor(v) for k, v in np.load(HERE / 'arrays.npz').items() if k.startswith('body')}"
    fresh_head = "torch.manual_seed(0)", "net.head = nn.Linear(16, 3)", "nn.init.zeros_(net.head.bias)"
    model = frameworks.compare(loading(f"net.body.load_state_dict({body})", *fresh_head)).model
    assert (model.verdict.value, model.weights) == ("pass", "arrays.npz, 6 of 8 tensors"), model


def test_a_configuration_is_no_checkpoint(frameworks, loading):
    ramp = "net.head.bias = nn.Parameter(torch.arange(3.0) * json.loads((HERE / 'config.json').read_text())['rate'])"
    assert frameworks.compare(loading(ramp)).model.weights == "drawn"


def test_a_candidate_that_loses_what_it_loads_is_wrong(frameworks, loading):
    lost = "if torch.__name__ == 'oneflow': net.body[1].running_var.fill_(1)"
    model = frameworks.compare(loading(COPY.format("np.load(HERE / 'arrays.npz')"), lost)).model
    assert model.verdict.value == "wrong"


@pytest.mark.parametrize(("handling", "verdict"), [("pass", "pass"), ("raise KeyError('no') from None", "invalid")])
def test_a_blocked_download_is_named_whatever_the_model_makes_of_it(frameworks, loading, handling, verdict):
    download = "try: torch.hub.download_url_to_file(f'http://{HOST}/weights', str(HERE / 'unused'))"
    with socket.create_server(("127.0.0.1", 0)) as server:
        host = "HOST = '{}:{}'".format(*server.getsockname())
        model = frameworks.compare(loading(host, download, f"except OSError: {handling}")).model
    assert model.verdict.value == verdict, model
    assert "compat blocked" in model.cause + model.weights


@pytest.mark.slow
def test_pretrained_weights_are_downloaded_by_their_library(run_compat, tmp_path):
    arguments = "--models", "timm:resnet18.a1_in1k", "--pretrained", "--input", "3x32x32", "--steps", "1"
    assert (ran := run_compat("run", *arguments, cwd=tmp_path)).returncode == 1, ran.stderr
    (model,) = json.loads((tmp_path / "compat-out" / "results.json").read_text())["models"]
    assert (model["bridged"], model["weights"]) == ("pass", "timm/resnet18.a1_in1k/model.safetensors"), model
    assert "weights: timm/resnet18" in (tmp_path / "compat-out" / "models.csv").read_text()


def test_published_weights_keep_their_sizes():
    def recipe(name):
        return resolve([name], [], Config(), ROOT, pretrained=True)[0].recipe

    vit = recipe("torchvision:vit_b_16")
    assert (vit.arguments, vit.shapes) == ({"weights": "DEFAULT"}, ((3, 224, 224),))
    assert "num_classes" not in recipe("torchvision:retinanet_resnet50_fpn").arguments
    with pytest.raises(InputError, match="flowvision"):
        recipe("flowvision:resnet18")
