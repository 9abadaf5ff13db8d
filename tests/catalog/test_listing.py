import json

import pytest
from click.testing import CliRunner

from compat.cli import main


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def names(*arguments):
    return [row["name"] for row in json.loads(CliRunner().invoke(main, ["list", "--json", *arguments]).stdout)]


def test_the_default_is_flowvision():
    assert names() == names("--suite", "flowvision")
    assert len(names()) == 295


def test_a_pattern_is_a_part_of_a_name_or_a_glob():
    assert names("squeeze") == names("squeezenet1_?") == ["squeezenet1_0", "squeezenet1_1"]
    assert names("timm:nasnetal") == ["timm:nasnetalarge"]
    assert names("squeeze", "--suite", "families") == ["squeezenet1_1"]


def test_the_table_shows_a_users_suite_and_recipe(folder):
    (folder / "compat.toml").write_text('suites.mine = ["resnet50"]\nrecipes.resnet50.input = "3x96x96"')
    row = CliRunner().invoke(main, ["list", "--suite", "mine"]).stdout.splitlines()[-1]
    assert " ".join(row.split()) == "resnet50 torchvision resnet50 classification 3x96x96 4 25.6 M"


@pytest.mark.parametrize("arguments", [["resnet5O"], ["--suite", "smok"], ["vgg", "--suite", "smoke"]])
def test_no_match_is_a_wrong_call(arguments):
    result = CliRunner().invoke(main, ["list", *arguments])
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)
