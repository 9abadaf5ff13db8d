"""Which PyTorch, on which Python, a side gets."""

import http.server
import subprocess
import sys
import threading

import pytest

from compat.environments.choice import choose, parse
from compat.environments.fit import DEFAULT_FIT, Fit, fit_for, fit_of_build
from compat.errors import HarnessError, InputError


def chosen(reference, candidate):
    return [(side.version, side.python) for side in choose(reference, candidate, {})]


def test_the_default_reference_of_oneflow_needs_no_index(empty_home, monkeypatch):
    monkeypatch.setenv("UV_OFFLINE", "1")
    assert chosen("torch", "oneflow==0.9.0") == [("2.14.1", "3.10"), ("0.9.0", "3.10")]


def test_a_release_goes_on_the_other_sides_python_where_it_has_a_wheel(empty_home):
    assert chosen("torch==2.11.0", "oneflow==0.9.0")[0] == ("2.11.0", "3.10")
    assert chosen("torch==2.16.0", "oneflow==0.9.0")[0] == ("2.16.0", "3.11")
    assert chosen("torch==2.16.0", "torch==2.5.1") == [("2.16.0", "3.11"), ("2.5.1", "3.11")]
    with pytest.raises(InputError, match=r"the package index has no torch 2\.999\.0"):
        chosen("torch==2.999.0", "oneflow==0.9.0")


def test_a_bare_torch_is_the_newest_for_the_candidates_python(empty_home, tmp_path):
    (tmp_path / "oneflow").mkdir()
    (tmp_path / "oneflow/__init__.py").touch()
    reference, _ = choose("torch", sys.executable, {"PYTHONPATH": str(tmp_path)})
    assert reference.python == "3.15"
    assert tuple(map(int, reference.version.split("."))) >= (2, 16)


def test_each_pytorch_gets_its_torchvision_and_the_index_is_asked_once(empty_home, monkeypatch):
    assert "numpy<2" in parse("torch==2.2.2").requirements
    assert fit_for("2.5.1") == Fit("2.5.1", "3.10", "0.20.1")
    assert fit_of_build("2.999.0a0+git1234") == DEFAULT_FIT
    monkeypatch.delattr(subprocess, "Popen")
    assert fit_of_build("2.5.1+cpu").torchvision == "0.20.1"
    assert fit_of_build("2.999.0") == DEFAULT_FIT


@pytest.mark.parametrize(("status", "words"), [(401, "refuses access"), (403, "refuses access"), (404, "has no torch")])
def test_an_index_that_gives_no_answer_is_asked_again(status, words, empty_home, monkeypatch):
    class Refusal(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(status)

    with http.server.HTTPServer(("127.0.0.1", 0), Refusal) as index, monkeypatch.context() as patch:
        threading.Thread(target=index.serve_forever, daemon=True).start()
        patch.setenv("UV_DEFAULT_INDEX", f"http://127.0.0.1:{index.server_port}/simple")
        try:
            for ask in (fit_for, fit_of_build):
                with pytest.raises(HarnessError, match=words):
                    ask("2.5.1")
        finally:
            index.shutdown()
    assert fit_of_build("2.5.1").torchvision == "0.20.1"
