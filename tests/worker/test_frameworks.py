"""The text of failures that need a GPU to happen, in the forms that OneFlow's source gives them."""

import pytest

from compat.frameworks.oneflow import OneFlow
from compat.protocol.stops import StopReason

WARNING = "W20230104 10:00:00.000001  41 cudnn_conv_util.cpp:60] Cannot find any algorithm meets requirements\n"
FATAL = "F20230104 10:00:01.000001  41 kernel.cpp:7] "


@pytest.mark.parametrize(
    ("reason", "symptom"),
    [
        ("Check failed: cudaStreamSynchronize(stream) : an illegal memory access (700)", StopReason.ABORTS),
        ("Check failed: cudnnCreate(&handle) : CUDNN_STATUS_ALLOC_FAILED (2)", StopReason.MEMORY),
        ("Check failed: cublasCreate(&handle) : CUBLAS_STATUS_ALLOC_FAILED (3)", StopReason.MEMORY),
        ("Error! : Out of memory when allocate size : 4096", StopReason.MEMORY),
    ],
)
def test_a_crash_is_explained_by_its_error_and_not_by_a_warning_before_it(reason, symptom):
    found = OneFlow.crash_line.search(f"{WARNING}{FATAL}{reason}\n")[1]
    assert (found, OneFlow.stop(StopReason.ABORTS, "", found).reason) == (reason, symptom)


def test_a_warning_explains_no_crash():
    assert not OneFlow.crash_line.search(WARNING)
