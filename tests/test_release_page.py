"""The commands of docs/release.md, from OneFlow 0.8.0 to 0.9.0."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from compat.results.baseline import read_baseline
from compat.results.store import read_run

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs/release.md").read_text(encoding="utf-8")
REGRESSED, MENDED = ["gem_head.py"], ["approx_act.py", "coord_ramp.py"]


def blocks(language, page=PAGE):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


@pytest.mark.slow
def test_the_page_leads_from_two_builds_to_no_go_and_through_a_waiver_to_go(tmp_path):
    names, record, judge, ask_again, require_clean, accept = blocks("sh")
    variables = {"NEW": "oneflow==0.9.0", "OLD": "oneflow==0.8.0", "SUITE": "release"}
    assert re.findall(r"^(\w+)=", names, re.MULTILINE) == list(variables)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    for name in REGRESSED + MENDED:
        shutil.copy(ROOT / "tests/faults" / name, tmp_path)
    config = f"[suites]\nrelease = {REGRESSED + MENDED}\n"
    (tmp_path / "compat.toml").write_text(config)

    def shell(block, status):
        environment = os.environ | variables | {"PATH": path}
        done = subprocess.run(["bash", "-c", block], cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    shell(record, 0)
    regressions, _, fixes = shell(judge, 1).partition("## No-go")[2].partition("### Fixes")
    assert "| `gem_head.py` | pass | **wrong** | worse verdict |" in regressions
    assert all(re.search(rf"`{name}` \| \*\*\w+\*\* \| pass ", fixes) for name in MENDED)

    # As the page says: each id that the gate printed goes into a waiver.
    ids = set(re.findall(r"(?<=[` ])torch\.[^` ]+:[^` ]+", regressions))
    (waiver,) = blocks("toml")
    waivers = [re.sub(r'finding = ".*"', f'finding = "{id}"', waiver) for id in ids]
    for_another = [waiver.replace(REGRESSED[0], "resnet18") for waiver in waivers]
    (tmp_path / "compat.toml").write_text("\n".join([config, *for_another]))
    assert "do not name it" in shell(ask_again, 1)
    (tmp_path / "compat.toml").write_text("\n".join([config, *waivers]))
    assert shell(ask_again, 0).startswith("## Go")

    known = {finding.id for finding in read_run(tmp_path / "runs/new").findings} - ids
    strict = shell(require_clean, 1)
    assert all(id in strict for id in known)

    shell(accept, 0)
    (tmp_path / "compat.toml").write_text(config)
    assert shell(ask_again, 0).startswith("## Go")


def test_the_documented_baseline_is_one(tmp_path):
    (example,) = blocks("json", (ROOT / "docs/formats.md").read_text(encoding="utf-8"))
    (tmp_path / "baseline.json").write_text(example)
    assert len(read_baseline(tmp_path / "baseline.json").outcomes) == 4
