"""`compat ops`, on PyTorch's own samples."""

import json

MATCH = "torch.tanh,torch.logit,torch.__rmod__,torch.argmax,torch.view,torch.where,torch.randn,torch.empty,nn.Linear"


def ops(run_compat, folder, *options):
    globs = ",".join(f"{name[:-1]}[{name[-1]}]" for name in MATCH.split(","))
    ran = run_compat("ops", "--match", globs, "--jobs", 1, "--out", folder, *options)
    results = json.loads((folder / "results.json").read_text())
    return ran, {row["api"]: row for row in results["operators"]}, {each["id"]: each for each in results["findings"]}


def test_oneflows_operators_get_their_rows(run_compat, tmp_path):
    ran, rows, findings = ops(run_compat, tmp_path)
    assert ran.returncode == 1, ran.stderr
    assert [rows["torch.tanh"][cell] for cell in ("verdict", "forward", "backward")] == ["pass"] * 3
    assert (rows["torch.logit"]["exists"], rows["torch.logit"]["forward"]) == ("blocked", None)
    assert rows["torch.__rmod__"]["verdict"] in ("wrong", "blocked")
    assert rows["torch.argmax"]["verdict"] == "blocked"
    assert {findings[name]["reach"] for name in rows["torch.argmax"]["findings"]} == {"edge"}
    assert rows["torch.nn.Linear"]["exists"] == rows["torch.view"]["exists"] == "pass"
    assert not [
        each for each in findings.values() if each["api"] in ("torch.randn", "torch.empty") and "wrong" in each["kind"]
    ]
    assert all((tmp_path / each["repro"]).is_file() for each in findings.values())


def test_pytorch_against_itself_has_no_finding(run_compat, tmp_path):
    ran, rows, findings = ops(run_compat, tmp_path, "--candidate", "torch")
    assert (ran.returncode, findings) == (0, {})
    assert {row["verdict"] for row in rows.values()} == {"pass"}


def test_a_pattern_that_matches_nothing_gets_the_nearest_names(run_compat, tmp_path):
    ran = run_compat("ops", "--match", "sofmax", "--jobs", 1, "--out", tmp_path / "out")
    assert ran.returncode == 2
    assert "torch.softmax" in ran.stderr
    assert not (tmp_path / "out").exists()
