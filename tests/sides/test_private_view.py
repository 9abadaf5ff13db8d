import subprocess

import pytest

from compat.sides import private_view


@pytest.mark.parametrize("overlays", [True, False])
def test_a_process_reads_the_users_files_and_changes_none(tmp_path, overlays):
    work, store = tmp_path / "work", tmp_path / "store"
    work.mkdir(), store.mkdir()
    (tmp_path / "data").write_text("mine\n")
    lines = f"cat ../data; mkdir out; echo new > out/log; cat out/log; echo lost > ../data; rm {tmp_path}/data"
    command = private_view.command(store, (), ["/bin/sh", "-c", lines], overlays and private_view.has_overlays())
    assert subprocess.run(command, cwd=work, capture_output=True, text=True).stdout == "mine\nnew\n"
    assert ((tmp_path / "data").read_text(), list(work.iterdir())) == ("mine\n", [])
    assert private_view.is_written(store)
