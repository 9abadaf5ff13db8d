import subprocess
from dataclasses import replace

import pytest

from compat.environments import explain_start_failure
from compat.environments.installer import failure


def test_real_oneflow_without_cudnn(oneflow, borrow):
    own = replace(oneflow, python=borrow("oneflow", "oneflow.libs", "numpy*"), managed=False)
    stderr = subprocess.run([own.python, "-Bc", "import oneflow"], capture_output=True, text=True).stderr
    line = explain_start_failure(own, stderr)
    assert "cuDNN 8 or cuBLAS 11 is missing" in line
    assert "install nvidia-cudnn-cu11==8.9.6.50" in line


@pytest.mark.parametrize(
    ("stderr", "words"),
    [
        ("ImportError: libcudnn.so.9: cannot open shared object file", "cuDNN is missing (libcudnn.so.9)"),
        ("ImportError: libz.so.1: cannot open shared object file", "the library libz.so.1 is missing"),
        ("TypeError: Descriptors cannot be created directly.\nMore information", "protobuf<4"),
        ("AttributeError: _ARRAY_API not found", "built for another NumPy"),
        ("ModuleNotFoundError: No module named 'oneflow._oneflow_internal'", "an unbuilt checkout"),
        ("a warning\nF0101 env.cpp:1] Check failed: a == b\n  @ 0x7f a frame", ": Check failed: a == b;"),
        ("Traceback\nValueError: the cause\nsaid at exit", ": ValueError: the cause;"),
        ("", "it printed nothing"),
    ],
)
def test_the_cause_is_picked_from_what_was_printed(oneflow, stderr, words):
    line = explain_start_failure(replace(oneflow, managed=False), stderr)
    assert words in line
    assert "\n" not in line
    assert "delete" not in line


def test_only_an_environment_of_ours_is_mended_by_deleting_it(oneflow):
    assert f"delete {oneflow.python.parents[1]} " in explain_start_failure(oneflow, "ImportError: damaged")


@pytest.mark.parametrize(
    ("stderr", "words"),
    [
        ("error: Failed to download `torch` cause: No space left on device (os error 28)", "is full"),
        ("error: Failed to fetch cause: invalid peer certificate: UnknownIssuer", "SSL_CERT_FILE"),
        ("Resolved 3 packages error: something new", "uv failed: something new"),
    ],
)
def test_uvs_failures_get_a_cause(stderr, words, tmp_path):
    assert words in str(failure(stderr, tmp_path))
