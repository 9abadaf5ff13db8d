"""`--with`, and models from installed packages."""

import contextlib
import json
import zipfile

import pytest

from compat.catalog import resolve
from compat.config import Config
from compat.environments import prepare_pair
from compat.errors import InputError
from compat.investigate.calls.replay import Known
from compat.investigate.model import compare_model
from compat.protocol.digests import digest
from compat.sides.pair import Environments, Sides
from compat.sides.settings import Settings
from tests.conftest import ROOT

# What large packages do as they import and build, in a few lines each.
DEMANDING = """
import importlib.metadata, warnings
import torch
from packaging.version import Version
from torch import nn

assert Version(importlib.metadata.version("torch")) > Version("2") < Version(torch.__version__)
assert importlib.metadata.version("torchvision")
warnings.filterwarnings("ignore", category=torch.jit.TracerWarning)
LARGEST = -torch.finfo(torch.float8_e4m3fn).min * 2
ACTIVATION = nn.modules.Tanh
try:
    from . import optional
except ImportError:
    pass

@torch.no_grad
def halved(size, generator: torch.Generator | None = None):
    return torch.ones(size, 1, 1, requires_grad=True) / 2

class Block(nn.Module):
    def __init__(self):
        super().__init__()
        assert isinstance(torch.ones(1).device, torch.device) and torch.ones(1).device != torch.device("meta")
        self.gain, self.act = nn.Buffer(halved(8)), ACTIVATION()
        assert list(self.state_dict()) == ["gain"] and not self.gain.requires_grad

    def forward(self, x):
        return self.get_submodule("act")(x) * self.gain
"""
MODULES = {
    "__init__": "",
    "demanding": DEMANDING,
    "optional": "from torch.ao import quantization",
    "plain": "import torch\ndef double(x):\n    return torch.add(x, x)",
}
LACKED = {
    *(f"torch.{name}:missing" for name in ("jit.TracerWarning", "float8_e4m3fn", "nn.modules.Tanh", "nn.Buffer")),
    *("torch.nn.Module.get_submodule:missing", "torch.no_grad:signature"),
    *("torch.Generator:raises", "torch.device:raises"),
}
VERSION = f"1.0+{digest(MODULES.values())[:8]}"
PACKAGE = f"compat-test-blocks=={VERSION}"


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    """The package asks for PyTorch, and for a NumPy on which OneFlow does not run."""
    folder, stem = tmp_path_factory.mktemp("index"), f"compat_test_blocks-{VERSION}"
    with zipfile.ZipFile(folder / f"{stem}-py3-none-any.whl", "w") as wheel:
        for name, source in MODULES.items():
            wheel.writestr(f"blocks/{name}.py", source)
        requires = "".join(f"Requires-Dist: {each}\n" for each in ("torch>=2", "torchvision", "numpy>=2"))
        metadata = f"Metadata-Version: 2.1\nName: compat-test-blocks\nVersion: {VERSION}\n{requires}"
        wheel.writestr(f"{stem}.dist-info/METADATA", metadata)
        wheel.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{stem}.dist-info/RECORD", "")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("UV_FIND_LINKS", str(folder))
        yield


@pytest.fixture(scope="module")
def compare(index, frameworks):
    settings, known = Settings("oneflow==0.9.0", "torch", packages=(PACKAGE,)), Known()
    with contextlib.closing(Sides(Environments(settings))) as sides:
        yield lambda path: frameworks.collected(compare_model(sides, resolve([str(path)], [], Config(), ROOT), known))


def test_a_package_brings_no_framework_and_no_numpy(index):
    for side in prepare_pair("torch", "oneflow==0.9.0", {}, {}, [PACKAGE]):
        installed = {each.name for each in side.packages.iterdir()}
        assert "blocks" in installed
        assert not installed & {"torch", "torchvision", "numpy"}
        assert side.libraries["compat-test-blocks"] == VERSION


def test_all_that_an_import_lacks_is_listed_for_each_model_that_imports_it_and_no_other(compare, model_file):
    demanding = {"init": "self.block = Block()", "top": "from blocks.demanding import Block"}
    for name in ("first.py", "second.py"):
        result = compare(model_file("x = self.block(x)", **demanding, name=name))
        assert (result.model.verdict.value, result.model.bridged.value) == ("blocked", "pass"), result.model
        assert set(result.model.findings) == LACKED
        assert result.findings["torch.ao:missing"].reach.value == "loader"
    plain = compare(model_file("x = double(x)", top="from blocks.plain import double")).model
    assert (plain.verdict.value, plain.findings) == ("pass", ())


def test_a_missing_import_suggests_the_option(frameworks, model_file):
    model = frameworks.compare(model_file("pass", top="import segmentation_models_pytorch")).model
    assert model.verdict.value == "invalid"
    assert "--with segmentation-models-pytorch" in model.cause


@pytest.mark.parametrize(
    ("package", "advice"),
    [
        ("torch==2.5.1", "--reference"),
        ("timm>=0.6.13", "timm==VERSION"),
        ("numpy>=2", "built for"),
        ("--index-url=x", "PACKAGE==VERSION"),
        ("./mine", "PACKAGE==VERSION"),
        ("a,b", "PACKAGE==VERSION"),
    ],
)
def test_what_is_no_package_of_the_models_is_refused_before_any_set_up(package, advice):
    with pytest.raises(InputError, match=advice):
        prepare_pair("torch", "oneflow==0.9.0", {}, {}, [package])


@pytest.mark.parametrize(
    ("example", "package", "version", "lacked"),
    [
        ("monai_unet.py", "monai", "1.6.2", "torch.nn.modules.PReLU:missing"),
        ("smp_unet.py", "segmentation-models-pytorch", "0.6.0", "torch.jit.is_tracing:missing"),
    ],
)
@pytest.mark.slow
def test_an_example_reaches_both_curves_in_one_run(run_compat, tmp_path, example, package, version, lacked):
    (tmp_path / "compat.toml").write_text(f'with = ["{package}=={version}"]')
    command = "run", "--models", ROOT / "examples" / example
    assert (ran := run_compat(*command, cwd=tmp_path)).returncode == 1, ran.stderr
    results = json.loads((tmp_path / "compat-out" / "results.json").read_text())
    (model,) = results["models"]
    assert (model["verdict"], model["bridged"]) == ("blocked", "pass"), model
    assert model["candidate_losses"] == pytest.approx(model["reference_losses"], rel=1e-9)
    assert lacked in model["findings"]
    assert results["run"]["libraries"][package] == version
    if package == "monai":
        (tmp_path / "compat.toml").unlink()
        resumed = run_compat(*command, "--resume", cwd=tmp_path)
        assert (resumed.returncode, "--with monai" in resumed.stderr) == (2, True), resumed.stderr


def test_the_error_that_stops_a_model_comes_before_all_that_was_crossed_or_lies_behind(frameworks, model_file):
    top = "from torch import divide\nassert torch.__name__ == 'torch', 'PyTorch is needed'"
    model = frameworks.compare(model_file("x = x.unflatten(1, (2, 4)).flatten(1, 2)", top=top)).model
    assert "PyTorch is needed" in model.cause
    assert {"torch.divide:missing", "torch.Tensor.unflatten:missing"} < set(model.findings)
