import pytest

from compat.results.schema import BuildInfo, Header, Verdict
from compat.selftest.measure import Measurement, Sweep
from compat.selftest.plants import PLANTS
from compat.selftest.report import targets_met


@pytest.mark.slow
def test_a_seeded_part_of_the_selftest_meets_its_targets(run_compat, tmp_path):
    ran = run_compat("selftest", "--quick", "--out", tmp_path)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert "Caught at the target size: 6 of 6" in (tmp_path / "selftest.md").read_text()
    assert (tmp_path / "selftest.png").read_bytes().startswith(b"\x89PNG")


def test_a_miss_a_wrong_culprit_or_an_accused_clean_run_misses_the_targets():
    def met(caught=(1e-4,), blamed=True, clean=Verdict.PASS):
        header = Header(BuildInfo("", ""), BuildInfo("", ""), "cpu", 0)
        return targets_met(Measurement(header, {"Residual": clean}, (Sweep(PLANTS[0], caught, blamed, None),)))

    assert met()
    assert not (met(caught=(1e-3,)) or met(blamed=False) or met(clean=Verdict.WRONG))
