from pathlib import Path

import pytest

from compat.results.privacy import cleaned, cleaned_script
from compat.results.store import write_reproducer
from compat.runs.output import stated_flags
from tests.results.commands import compat
from tests.results.runs import GELU, WRONG, finding, model, run_of, saved


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        *((value, value) for value in ("1", "-0.5", "1e-3", "True", "off", "")),
        *((value, "(hidden)") for value in ("ghp_abc", "http://a:b@c", "1 x", "1\n", "0xdeadbeef", "/home/alice")),
    ],
)
def test_an_inherited_value_is_written_only_if_it_is_a_number_or_a_boolean(monkeypatch, value, shown):
    monkeypatch.setenv("ONEFLOW_X", value)
    assert stated_flags({})["ONEFLOW_X"] == shown
    assert stated_flags({"ONEFLOW_X": "asked"})["ONEFLOW_X"] == "asked"


def test_no_local_path_reaches_a_reproducer_a_page_or_the_baseline(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    repro = write_reproducer(Path("run"), GELU, "# File /home/alice/of/op.cpp, line 3\nx = 1 /2/3\n")
    assert cleaned_script(Path("run", repro).read_text()) == "# File …/op.cpp, line 3\nx = 1 /2/3\n"
    Path("run", repro).write_text("# As an earlier release wrote it: /home/alice/of/op.cpp")
    flags = {"A": "/home/alice/x", "B": "y", "C": "/home/alice/z"}
    saved(run_of(model("a", WRONG, GELU), findings=(finding(GELU, repro=repro),), flags=flags), Path("run"))
    compat("report", "run", "--out", "out")
    assert "A=…/x B=y C=…/z" in compat("gate", "run", "--baseline", "out/baseline.json", "--update").stdout
    leaking = [path.name for path in Path("out").rglob("*.*") if b"alice" in path.read_bytes()]
    assert not leaking


@pytest.mark.parametrize(
    "message",
    [
        "cannot fetch https://hub.example/w.pt?token=s3cr3tVALUE&x=1",
        "Max retries exceeded with url: /w.pt?X-Amz-Signature=s3cr3tVALUE (Caused by ...)",
        "401 for headers {'Authorization': 'Bearer s3cr3tVALUE'}",
        "Authorization: Basic s3cr3tVALUE==",
        "could not connect to postgres://bob:s3cr3tVALUE@db/x",
        "login failed: user=bob password=s3cr3tVALUE",
        "wrong password 's3cr3tVALUE and more' for bob",
        "the password is s3cr3tVALUE.",
        'bad settings {"api_key": "s3cr3tVALUE"}',
        "invalid token: s3cr3tVALUE",
        "AWS_SECRET_ACCESS_KEY=s3cr3tVALUE",
        "hf_s3cr3tVALUEabcdefgh is not valid",
    ],
)
def test_a_secret_is_taken_out_of_a_message(message):
    assert "s3cr3t" not in (once := cleaned(message))
    assert "(hidden)" in once
    assert cleaned(once) == once


@pytest.mark.parametrize(
    "message",
    [
        "step 1, gradient of cls_token: off by 1.2e-03, but should be within 1e-05",
        "initial dist_token: its standard deviation is 0.02, but should be 1",
        "build() got class_token=True and num_tokens=4",
        "cannot import name 'hf_hub_download'",
        "token_mixer.py:12 in blocks.0.token",
        "`<2x3> &= <2x3>` does not write to tensor 1",
    ],
)
def test_the_words_of_a_vision_model_stay(message):
    assert cleaned(message) == message


def test_a_secret_flag_is_hidden_and_a_known_value_wherever_it_stands():
    assert stated_flags({"HF_TOKEN": "plain", "MODE": "fast"}) == {"HF_TOKEN": "(hidden)", "MODE": "fast"}
    assert cleaned("no access with swordfish", {"swordfish"}) == "no access with (hidden)"


@pytest.mark.parametrize("line", ["def build(hf_token='abc'): ...", "open('/home/alice/w.pt')", "x = 'swordfish'"])
def test_a_reproducer_whose_code_holds_something_private_is_withheld(line):
    assert cleaned_script(f"import torch\n{line}\n", {"swordfish"}) is None
    assert cleaned_script("def build(hf_token=''):\n    cls_token = x0\n", {"swordfish"})
