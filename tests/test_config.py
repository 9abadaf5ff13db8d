from datetime import date

import pytest

from compat.config import Adjustment, Config, Waiver, load_config
from compat.errors import InputError
from compat.protocol.recipe import Task
from compat.shapes import parse_shape

SAMPLE = """\
candidate = "oneflow==0.8.0"
device = "cpu"
input = "3x48x48"
seed = 0
timeout = 90
checks = ["port"]

[env]
ONEFLOW_DISABLE_VIEW = "1"

[libraries]
timm = "0.6.13"

[suites]
"我的" = ["resnet18", "nets/*.py"]

[recipes."nets/unet.py"]
task = "segmentation"
arguments = { width = 8 }
none = ["weights"]

[[waivers]]
finding = "torch.divide/missing"
reason = "Planned"
expires = 2030-01-31
"""


def load(folder, content):
    (folder / "compat.toml").write_bytes(content.encode() if isinstance(content, str) else content)
    return load_config(folder)


def test_without_a_file_nothing_is_set(tmp_path):
    config = load_config(tmp_path)
    assert (config, config.seed, config.cache_gb) == (Config(), None, 5)


@pytest.mark.parametrize("content", [SAMPLE, "\ufeff" + SAMPLE, SAMPLE.replace("\n", "\r\n")], ids=["", "bom", "crlf"])
def test_every_kind_of_setting_is_read(tmp_path, content):
    assert load(tmp_path, content) == Config(
        candidate="oneflow==0.8.0",
        device="cpu",
        input="3x48x48",
        seed=0,
        timeout=90,
        checks=("port",),
        env={"ONEFLOW_DISABLE_VIEW": "1"},
        libraries={"timm": "0.6.13"},
        suites={"我的": ["resnet18", "nets/*.py"]},
        recipes={"nets/unet.py": Adjustment(task=Task.SEGMENTATION, arguments={"width": 8}, none=("weights",))},
        waivers=(Waiver("torch.divide/missing", "Planned", date(2030, 1, 31)),),
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("stpes = 3", "unknown key 'stpes'; did you mean steps?"),
        ('steps = "3"', "steps: expected `int`, got `str`"),
        ("steps = 0", "steps: expected `int` >= 1"),
        ("batch = true", "batch: expected `int`, got `bool`"),
        ("timeout = inf", "timeout: "),
        ("timeout = nan", "timeout: "),
        ('device = "gpu"', "device: invalid enum value 'gpu'; choose from auto, cpu, cuda"),
        ('input = "3;32;32"', "input: '3;32;32' is not a shape"),
        ("input = [3, 0]", "input: '(3, 0)' is not a shape"),
        ("[recipes.net.py]", 'needs quotes, as in [recipes."net.py"]'),
        pytest.param("steps = " + "[" * 5000 + "]" * 5000, "nested too deeply", id="arrays"),
        pytest.param("[recipes.a]\narguments = " + "{a = " * 100 + "1" + "}" * 100, "nested too deeply", id="tables"),
        pytest.param("a." * 100_000 + "a = 1", "nested too deeply", id="keys"),
        pytest.param("#" * (5 << 20), "too large", id="large"),
        pytest.param("seed = " + "9" * 5000, "digits", id="number"),
        ("env = 1", "env: expected `object`"),
        ("[env]\nFLAG = [1]", "env.FLAG: expected `str`, got `array`"),
        ('[env]\n"A=B" = "1"', "env: 'A=B'"),
        ('[libraries]\nnumpy = "2"', "libraries.numpy: only torchvision, timm, flowvision"),
        ('[libraries]\ntimm = ">=1"', "libraries.timm: '>=1' is not a version"),
        ("[suites]\nmine = [1]", "suites.mine[0]: expected `str`"),
        ("[recipes.resnet18]\nsize = 3", "recipes.resnet18: object contains unknown field `size`"),
        ('[recipes.resnet18]\ntask = "ocr"', "recipes.resnet18.task: invalid enum value 'ocr'; choose from class"),
        ('[recipes.resnet18]\ninput = "0"', "recipes.resnet18.input: '0' is not a shape"),
        ("[recipes.resnet18]\narguments = { a = [2020-01-01] }", "recipes.resnet18.arguments.a: "),
        ('[[waivers]]\nfinding = "x"', "waivers[0]: object missing required field `reason`"),
        ('[[waivers]]\nfinding = "x"\nreason = " "', "waivers[0].reason: expected a text that is not blank"),
        ('[[waivers]]\nfinding = "x"\nreason = "y"\nexpires = "01/02/2030"', "waivers[0].expires: "),
        ("seed = 1\nsteps =\n", "line 2"),
        ("steps = 3".encode("utf-16"), "save it as UTF-8"),
    ],
)
def test_a_bad_file_gets_one_line_with_the_file_and_the_cause(tmp_path, content, cause):
    with pytest.raises(InputError) as caught:
        load(tmp_path, content)
    [line] = str(caught.value).splitlines()
    assert line.startswith(str(tmp_path / "compat.toml"))
    assert cause in line


def test_settings_as_people_type_them(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", "/home/someone")
    config = load(tmp_path, 'input = [3, 8, 8]\nchecks = "all"\n[env]\nA = 1\nB = 0.5\nC = false\nD = "~/d"\nE = "~"')
    assert (parse_shape(config.input), config.checks) == ((3, 8, 8), ("all",))
    assert config.env == {"A": "1", "B": "0.5", "C": "0", "D": "/home/someone/d", "E": "~"}


@pytest.mark.parametrize("text", ["3,8,4", "3, 8, 4", "[3, 8, 4]", "(3,8,4,)", "3 8 4", "3*8*4", (3, 8, 4)])
def test_other_spellings_of_a_shape(text):
    assert parse_shape(text) == (3, 8, 4)


def test_a_folder_in_the_place_of_the_file_is_an_error(tmp_path):
    (tmp_path / "compat.toml").mkdir()
    with pytest.raises(InputError, match="Is a directory"):
        load_config(tmp_path)


@pytest.mark.parametrize(
    ("text", "shape"),
    [("3x32x32", (3, 32, 32)), (" 3 X 8×4 ", (3, 8, 4)), ("16", (16,)), ("3x4096x4096", (3, 4096, 4096))],
)
def test_shapes(text, shape):
    assert parse_shape(text) == shape


@pytest.mark.parametrize(
    "text", ["", "3x", "3x0x4", "3x-1", "3,,4", "[3, 4", "3x2.5", "3x²", "3x4097x4096", "1x" * 9 + "1", "9" * 5000]
)
def test_what_is_no_shape(text):
    with pytest.raises(InputError):
        parse_shape(text)
