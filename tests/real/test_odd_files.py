"""A model's file gets its true row, whatever its name and however long its expressions."""

import json
import os

from compat.catalog import resolve
from compat.config import Config


def test_a_sum_of_400_terms(frameworks, model_file):
    guarded = "try:\n    torch.divide\nexcept AttributeError:\n    pass"
    path = model_file(f"x = ({' + '.join(['x'] * 400)}) / 400", top=guarded)
    assert frameworks.compare(path).model.verdict == "pass"


def test_a_sum_too_long_for_python_costs_one_row(frameworks, model_file):
    row = frameworks.compare(model_file(f"x = {' + '.join(['x'] * 100_000)}")).model
    assert row.verdict == "invalid"
    assert "RecursionError" in repr(row)


def test_a_name_that_is_not_utf_8_works_in_every_output(run_compat, model_file, tmp_path):
    model_file("x = torch.divide(x, FACTOR)", top="from beside import FACTOR", name=os.fsdecode(b"n\xe9ts/caf\xe9.py"))
    (tmp_path / os.fsdecode(b"n\xe9ts/beside.py")).write_text("FACTOR = 2")
    done = run_compat("run", "--models", "*/caf*.py", "--device", "cpu", cwd=tmp_path)
    assert done.returncode == 1, done.stderr
    out, shown = tmp_path / "compat-out", r"n\xe9ts/caf\xe9.py"
    (row,) = json.loads((out / "results.json").read_text())["models"]
    assert (row["name"], row["verdict"]) == (shown, "blocked")
    for name in ("report.md", "index.html", "junit.xml", "models.csv"):
        assert "xe9.py" in (out / name).read_text(encoding="utf-8")
    assert resolve([str(tmp_path / shown)], [], Config(), tmp_path)[0].name == shown
