import csv
import io

import pytest

from compat.render.profile import print_profile, profile_csv, profile_markdown, write_profile_reports
from compat.render.profile_tables import conditions, headline
from tests.results.profiles import profile_of, timed
from tests.results.runs import BLOCKED, HOSTILE, WRONG

END_TO_END = "End-to-end Time (us, 1 CPU)"


def rows(profile):
    return list(csv.DictReader(io.StringIO(profile_csv(profile))))


def test_the_rank_is_by_time_lost_and_not_by_ratio():
    page = profile_markdown(profile_of(timed("rare", 9), timed("quick", 0.5), timed("often", 2, count=20)))
    assert page.index("`often`") < page.index("`rare`") < page.index("`quick`")


def test_a_quick_wrong_call_gains_nothing():
    profile = profile_of(timed("right", 2), wrong := timed("cheat", 0.01, count=100, verdict=WRONG))
    assert wrong.lost == 0
    assert "takes 2× the time" in headline(profile)
    assert "wrong numbers: 1" in headline(profile)
    assert "| `cheat` | **WRONG NUMBERS** | 0 |" in profile_markdown(profile)


def test_the_csv_has_the_profilers_columns_and_leaves_the_unmeasured_empty():
    ours, theirs, blocked = rows(profile_of(timed("torch.exp", 2), timed("torch.divide", None, verdict=BLOCKED)))
    assert "|".join(ours) == (
        "OP|Args|Library|Kernel Time (us, GPU)|Kernel Bandwidth (GB/s, GPU)|Kernel Time (us, 1 CPU)|"
        "End-to-end Time (us, 1 CPU)|Kernel Time (us, 32 CPUs)|End-to-end Time (us, 32 CPUs)|Description"
    )
    assert list(ours.values())[:-1] == ["torch.exp", "(<4>)", "OneFlow", "", "", "", "2000", "", ""]
    assert (theirs["Library"], theirs[END_TO_END], blocked[END_TO_END]) == ("PyTorch", "1000", "")
    assert "not timed" in blocked["Description"]


def test_a_gpus_time_stands_in_no_cpu_column():
    ours, _ = rows(profile_of(timed("torch.exp", 2), device="cuda"))
    assert ours[END_TO_END] == ""
    assert "2000.0 us on the GPU" in ours["Description"]


def test_a_busy_machine_is_named():
    assert ["Noisy" in conditions(profile_of(timed("a", 2, spread))) for spread in (0.1, 0.9)] == [False, True]


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("ratio", [2, None])
def test_a_users_text_stays_text(tmp_path, capsys, ratio):
    profile = profile_of(timed(HOSTILE + "模型 $\\x$", ratio, verdict=WRONG, note=HOSTILE))
    write_profile_reports(profile, tmp_path)
    print_profile(profile)
    page = (tmp_path / "profile.md").read_text()
    assert not any(live in page for live in ("<script>", "@octocat", "\x1b"))
    assert ("profile.png" in page) == (tmp_path / "profile.png").exists() == bool(ratio)
    assert rows(profile)[0]["OP"].startswith("'=cmd")
    assert "\x1b" not in capsys.readouterr().out
