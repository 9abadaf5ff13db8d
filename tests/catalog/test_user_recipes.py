import unicodedata

import pytest

from compat.catalog import cautions, resolve
from compat.config import Adjustment, Config
from compat.errors import InputError

ACCENTED = "nets/café.py"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "nets").mkdir()
    for name in ("ok.py", "nets/unet.py", ACCENTED):
        (tmp_path / name).write_text("def build(): pass\nclass Net: pass")
    return tmp_path


def configured(model, key, folder):
    config = Config(recipes={key: Adjustment(batch=7)})
    entries = resolve([model], [], config, folder)
    return entries[0].recipe.batch == 7, cautions(entries, config, folder)


@pytest.mark.parametrize(
    ("model", "key"),
    [
        *(("ok.py", key) for key in ("./ok.py", "nets/../ok.py", "~/ok.py", "ok.py:build", "./*.py", "o*")),
        ("ok.py:build", "ok.py"),
        ("ok.py:Net", "./ok.py:Net"),
        (ACCENTED, unicodedata.normalize("NFD", ACCENTED)),
        ("resnet18", "ResNet18"),
    ],
)
def test_a_recipe_finds_its_model_however_the_name_is_written(folder, model, key):
    assert configured(model, key, folder) == (True, [])


@pytest.mark.parametrize(
    "key", ["nets/unet.py", "./nets/*.py", "*unet*", "resnet*", "timm:*", "vgg11", "pack.net:make"]
)
def test_a_recipe_for_a_model_of_another_run_is_left_alone(folder, key):
    assert configured("ok.py", key, folder) == (False, [])


@pytest.mark.parametrize("key", ["okk.py", "OK.py", "ok", "net/*.py", "rsenet*", "timm:nothing*", "x" * 300 + ".py"])
def test_a_recipe_for_no_model_is_refused(folder, key):
    with pytest.raises(InputError, match=r"compat\.toml: recipes\..*(matches no model|no model matches)"):
        configured("ok.py", key, folder)


@pytest.mark.parametrize(("model", "key"), [("ok.py:Net", "ok.py"), ("torchvision:resnet18", "resnet18")])
def test_a_recipe_that_just_misses_a_model_of_the_run_is_pointed_out(folder, model, key):
    applied, (note,) = configured(model, key, folder)
    assert not applied
    assert note.startswith(f"recipes.{key} is not used: it is not for {model}")


@pytest.mark.parametrize(("shape", "doubted"), [("8x3x32x32", True), ("1x16x32x32", False), ("3x8x32x32", False)])
def test_a_users_model_may_take_a_volume_or_a_clip(folder, shape, doubted):
    entries = resolve(["ok.py"], [], Config(), folder, input=shape)
    assert len(entries[0].recipe.shapes[0]) == 4
    assert len(cautions(entries, Config(), folder)) == doubted
