"""What the commands do with stored profiles, and what `compat profile` refuses before it starts a framework."""

import pytest

from compat.results.profile import find_profile
from compat.results.store import claim_folder
from tests.results.commands import compat, refusal
from tests.results.profiles import profile_of, stored, timed
from tests.results.runs import BLOCKED, WRONG, model, run_of, saved


@pytest.fixture
def nights(tmp_path):
    def nights(*series):
        profiles = [profile_of(*calls, started=f"2025-01-0{n}T00:00:00Z") for n, calls in enumerate(series, 1)]
        return [stored(profile, tmp_path / str(n)) for n, profile in enumerate(profiles)][::-1]

    return nights


def sections(page):
    return {part.partition("\n")[0]: part for part in page.split("### ")[1:]}


def test_the_digest_shows_only_ratios_that_moved_by_more_than_their_spread(nights):
    before = [timed("slowed", 1), timed("sped", 4), timed("noisy", 1, spread=0.8), timed("steady", 2, spread=0)]
    now = [timed("slowed", 2), timed("sped", 1), timed("noisy", 2, spread=0.8), timed("steady", 2.1, spread=0)]
    page = compat("digest", *nights(before, now)).stdout
    assert page.startswith("## 2 of 4 ratios moved")
    assert "slowed" in sections(page)["Slower"]
    assert "sped" in sections(page)["Faster"]
    assert "noisy" not in page
    assert "steady" not in page


def test_the_digest_praises_no_call_that_broke(nights):
    now = [timed("cheat", 0.1, verdict=WRONG), timed("gone", None, verdict=BLOCKED)]
    found = sections(compat("digest", *nights([timed("cheat", 3), timed("gone", 3)], now)).stdout)
    assert list(found) == ["Moved, with wrong numbers", "Another verdict", "No longer timed"]


def test_a_ratio_stands_against_the_last_profile_that_measured_it(nights):
    page = compat("digest", *nights([timed("a", 9)], [timed("a", 1)], [timed("b", 1)], [timed("a", 3)])).stdout
    assert "2025-01-02" in sections(page)["Slower"]


def test_no_move_is_one_line_and_no_comparison_says_so(nights):
    folders = nights([timed("a", 2)], [timed("a", 2)])
    (line,) = compat("digest", *folders).stdout.splitlines()
    assert line.startswith("0 of 1 ratio moved")
    assert compat("digest", folders[0] / "profile.json").stdout.startswith("No earlier profile")


def test_a_run_and_a_profile_share_a_folder_and_a_digest(nights, tmp_path):
    folders = nights([timed("a", 1)], [timed("a", 3)])
    for folder in folders:
        claim_folder(folder)
        saved(run_of(model("m")), folder)
    compat("digest", *folders, "--out", tmp_path / "out")
    page = (tmp_path / "out/digest.md").read_text()
    assert "1 of 1 model pass" in page
    assert "1 of 1 ratio moved" in page


def test_profiles_on_two_devices_are_no_series(tmp_path):
    folders = [stored(profile_of(device=device), tmp_path / device) for device in ("cpu", "cuda")]
    assert "device (cpu and cuda)" in refusal(compat("digest", *folders))


@pytest.mark.parametrize("name", ["", "profile.json"])
def test_report_and_gate_refuse_a_profile(tmp_path, name):
    path, run = stored(profile_of(timed("a", 1)), tmp_path / "p") / name, saved(run_of(model("m")), tmp_path / "r")
    for arguments in (
        ["report", path],
        ["gate", path, "--require-clean"],
        ["gate", run, "--baseline", path, "--update"],
    ):
        assert "is a profile" in refusal(compat(*arguments))
    assert find_profile(path) == profile_of(timed("a", 1))


@pytest.mark.parametrize(
    ("old", "new", "words"), [('"format": 3', '"format": 4', "newer format"), ("0.001", "0", "not a profile")]
)
def test_a_damaged_or_newer_profile_is_refused(tmp_path, old, new, words):
    path = stored(profile_of(timed("a", 2)), tmp_path) / "profile.json"
    path.write_text(path.read_text().replace(old, new))
    assert words in refusal(compat("digest", tmp_path))


def test_profile_refuses_a_foreign_file_and_unequal_threads(tmp_path):
    (tmp_path / "profile.csv").write_text("mine")
    command = "profile", "--models", "resnet18", "--out", tmp_path
    assert "profile.csv" in refusal(compat(*command))
    assert "one thread" in refusal(compat(*command, "--env", "OMP_NUM_THREADS=4"))
    assert (tmp_path / "profile.csv").read_text() == "mine"
