"""The candidate's variables: they reach it before its import, and only they are written down."""

import pytest

from tests.scenes import TINY, home_without_cache, results, verdicts, write_model

THROUGH_A_VIEW = """
    z = torch.zeros(4, 3, dtype=x.dtype)
    z.view(-1).add_(1)
    x = x * (z + 1)
"""


@pytest.mark.slow
def test_the_gate_shows_what_a_flag_changes(tmp_path, run_compat):
    write_model(tmp_path / "view.py", THROUGH_A_VIEW)
    write_model(tmp_path / "asks.py", top="assert os.environ.get('ONLY_THEIRS') == ('a=b' if CANDIDATE else None)")
    run = "run", *TINY, "--models", "view.py,asks.py", "--jobs", 1, "--env", "ONLY_THEIRS=a=b"
    # Nothing can be written where the cache belongs, as in a read-only home; modes would not stop root.
    home = home_without_cache(tmp_path / "home")
    (home / "recordings").touch()
    env = {"COMPAT_HOME": str(home), "A_TOKEN": "private-value", "CUDA_VISIBLE_DEVICES": ""}

    plain = run_compat(*run, "--out", "plain", cwd=tmp_path, env=env)
    assert plain.returncode == 0, plain.stderr
    assert plain.stderr.count("Running on the CPU: ") == 1
    assert results(tmp_path / "plain")["run"]["device"] == "cpu"
    assert sorted(path.name for path in home.iterdir()) == ["digests", "environments", "recordings", "sources"]

    flag = "--env", "ONEFLOW_DISABLE_VIEW=1"
    env |= {"ONEFLOW_DISABLE_VIEW": "0", "ONEFLOW_INHERITED": "yes", "ONEFLOW_TOKEN": "private-value"}
    assert run_compat(*run, *flag, "--out", "flagged", cwd=tmp_path, env=env).returncode == 1
    flagged = tmp_path / "flagged"
    assert verdicts(flagged) == {"view.py": "wrong", "asks.py": "pass"}
    flags = {"ONEFLOW_DISABLE_VIEW": "1", "ONEFLOW_INHERITED": "yes", "ONEFLOW_TOKEN": "(hidden)", "ONLY_THEIRS": "a=b"}
    assert results(flagged)["run"]["flags"] == flags
    assert "ONEFLOW_DISABLE_VIEW=1" in (flagged / "report.md").read_text().replace("\\", "")
    assert not any(b"private-value" in path.read_bytes() for path in flagged.rglob("*") if path.is_file())

    gate = run_compat("gate", "flagged", "--baseline", "plain", cwd=tmp_path)
    assert gate.returncode == 1
    assert "view.py" in gate.stdout
    assert "ONEFLOW_DISABLE_VIEW" in gate.stdout.replace("\\", "")
