"""Nothing of a user's is lost, run or published."""

import subprocess

import pytest

from compat.environments import prepare
from compat.sides import confinement
from tests.conftest import ROOT

# No single call shows this fault of OneFlow 0.9.0, so its source is cut down.
FEATURE = (ROOT / "tests/features/damped_branch.py").read_text()
SAVES_ONCE = """
import os, numpy, safetensors.numpy
if not os.path.exists({file!r}):
    safetensors.numpy.save_file({{"w": numpy.zeros(3)}}, {file!r})
"""


def test_the_search_for_a_cause_overwrites_no_file(frameworks, tmp_path):
    (weights := tmp_path / "trained.safetensors").write_text("a week of training")
    (model := tmp_path / "net.py").write_text(FEATURE + SAVES_ONCE.format(file=str(weights)))
    compared = frameworks.compare(model)
    assert compared.causes[0].id in compared.scripts
    assert weights.read_text() == "a week of training"


def test_without_the_kernels_help_the_search_is_skipped_and_the_row_says_so(frameworks, monkeypatch):
    monkeypatch.setattr(confinement, "_CREATE_RULESET", 100_000)
    model = frameworks.compare(ROOT / "tests/features/damped_branch.py").model
    assert model.verdict == "blocked"
    assert "the search for its cause was skipped, since this kernel does not offer Landlock" in model.cause


def test_no_secret_and_no_home_path_reaches_a_runs_folder(run_compat, tmp_path):
    defaults = 'def build(hf_token="hf_S3CRETabcdefghijklmnop", login="S3CRET-unlabelled", key=""):'
    (tmp_path / "cut.py").write_text(FEATURE.replace("def build():", defaults))
    (tmp_path / "compat.toml").write_text('[recipes."cut.py"]\narguments = {key = "S3CRET-recipe"}\n')
    (tmp_path / "raises.py").write_text(
        "import os\nDB_PASSWORD = 'S3CRET-source'\ndef build():\n    raise OSError("
        "f'https://h/w?token=S3CRET1 Bearer S3CRET2 {DB_PASSWORD} {os.environ[\"MY_API_KEY\"]} /home/S3CRET/w.pt')"
    )
    options = "--models", "cut.py,raises.py", "--env", "HF_TOKEN=S3CRET-flag", "--jobs", 1, "--out", "out"
    ran = run_compat("run", *options, cwd=tmp_path, env={"MY_API_KEY": "S3CRET-variable"})
    assert ran.returncode == 1, ran.stderr
    texts = {path.name: path.read_bytes() for path in (tmp_path / "out").rglob("*") if path.is_file()}
    texts["tasks"] = run_compat("report", "out", "--format", "tasks", cwd=tmp_path).stdout.encode()
    assert not [name for name, text in texts.items() if b"S3CRET" in text]
    assert "S3CRET" not in ran.stdout + ran.stderr
    assert b"OSError: https://h/w?token=(hidden)" in texts["results.json"]
    assert b"def observe" in texts["tasks"]


WRITE = """
import argparse, collections, io, os, pickle, zipfile, torch

class Code:
    def __reduce__(self):
        return os.mkdir, ("ran",)

def rewritten(name, change):
    with zipfile.ZipFile("plain.pt") as old, zipfile.ZipFile(name, "w") as new:
        for member in old.namelist():
            new.writestr(member, change(member, old.read(member)))

w = torch.arange(6.0)
noted, parameter = w.clone(), torch.nn.Parameter(w.clone())
noted.note = parameter.note = 7
torch.save({"w": w}, "plain.pt")
torch.save({"w": noted, "p": parameter}, "attributes.pt")
torch.save({"w": w, "c": torch.complex(w, -w).conj(), "u": (w * 12000).to(torch.uint16), "s": w.short()}, "dtypes.pt")
torch.save({"w": w, "a": w.to_sparse(), "b": w.to(torch.float8_e5m2), "c": {1}, "d": b"x", "e": w.shape}, "others.pt")
torch.save({"w": torch.arange(12.0)[::2] / 2, "e": w[:0]}, "legacy.pt", _use_new_zipfile_serialization=False)
torch.save({"w": w, "options": argparse.Namespace(a=1)}, "object.pt")
torch.save({"w": w, "x": Code()}, "code.pt")
torch.save({"w": w, "x": Code()}, "legacy_code.pt", _use_new_zipfile_serialization=False)
torch.save({"w": w}, "protocol_4.pt", pickle_protocol=4)
legacy = open("legacy.pt", "rb").read()
open("code_in_header.pt", "wb").write(legacy[:15] + pickle.dumps(Code(), 2) + legacy[15:])
open("legacy_short.pt", "wb").write(legacy[:-8])
rewritten("short.pt", lambda name, data: data[:8] if name.endswith("data/0") else data)
rewritten("long.pt", lambda name, data: data.replace(b"K\\x06\\x85", b"K\\x60\\x85") if name.endswith("pkl") else data)
"""
READ = """
import glob, importlib, sys
torch = importlib.import_module(sys.argv[1])
if torch.__name__ == "torch":
    load = lambda name, safe: torch.load(name, weights_only=safe)
else:
    sys.path.insert(0, sys.argv[2])
    from compat.shims.files.saved_tensors import read
    load = lambda name, safe: read(open(name, "rb"), torch, {} if safe else None)
for name, safe in [*((name, True) for name in sorted(glob.glob("*.pt"))), ("object.pt", False)]:
    try:
        held = load(name, safe)
    except Exception:
        print(name, "refused")
        continue
    more = [held["w"].note, held["p"].note] if name == "attributes.pt" else []
    more += [held["c"].imag.tolist(), held["u"].tolist(), held["s"].tolist()] if name == "dtypes.pt" else []
    print(name, held["w"].tolist(), sorted(held), more)
"""


def test_the_checkpoint_reader_refuses_and_reads_what_pytorch_does(tmp_path):
    def run(spec, code, *arguments):
        command = [prepare(spec, {}).python, "-B", "-c", code, *arguments]
        ended = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert ended.returncode == 0, ended.stderr
        return ended.stdout.splitlines()

    run("torch", WRITE)
    expected = run("torch", READ, "torch")
    assert run("oneflow==0.9.0", READ, "oneflow", ROOT) == expected
    assert sum("refused" in line for line in expected) == 8
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("option", ["", ", weights_only=True"])
def test_a_model_that_tries_a_checkpoint_runs_none_of_its_code(frameworks, model_file, tmp_path, option):
    payload = f"cos\nmkdir\n(V{tmp_path / 'ran'}\ntR.".encode()
    (tmp_path / "w.pt").write_bytes(b"\x80\x02\x8a\nl\xfc\x9cF\xf9 j\xa8P\x19." + payload)
    top = f"try:\n    torch.load({str(tmp_path / 'w.pt')!r}{option})\nexcept Exception:\n    pass"
    assert frameworks.compare(model_file("", top=top)).model.verdict == "pass"
    assert not (tmp_path / "ran").exists()
