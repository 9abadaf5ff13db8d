from compat.frameworks.releases import LIBRARY_NEEDS, Pins, Releases

_NUMPY = "numpy==1.23.5"
_COMMON = (_NUMPY, "protobuf==3.20.3", "rich==15.0.0", *LIBRARY_NEEDS.values())
# 0.9.0 links against these even on a CPU, and declares neither.
_CUDA_11 = ("nvidia-cudnn-cu11==8.9.6.50", "nvidia-cublas-cu11==11.11.3.6", "nvidia-cuda-nvrtc-cu11==11.8.89")

_START_FAILURES = {
    "This package is a placeholder": (
        "it is the empty OneFlow stub that pip installs where no real wheel fits, as on Python 3.11 and later",
        "use oneflow==0.9.0, which compat sets up on Python 3.10, or a wheel of your own",
    ),
    r"(libcudnn\w*\.so\.8|libcublas\w*\.so\.11): cannot open shared object": (
        "cuDNN 8 or cuBLAS 11 is missing ({}), which this build needs even on a CPU",
        f"install {' '.join(_CUDA_11[:2])} beside it, or for a CUDA 12 build 'nvidia-cudnn-cu12<9'",
    ),
    "Descriptors can ?not be created directly": ("its protobuf is too new", "install 'protobuf<4' beside it"),
    "compiled using NumPy 1.x|_ARRAY_API not found|numpy.core.multiarray failed to import": (
        "it was built for another NumPy",
        f"install the one it was built for ({_NUMPY} for OneFlow 0.8.0 and 0.9.0)",
    ),
    "No module named '(oneflow._oneflow_internal)'": (
        "its compiled part ({}) is missing: an unbuilt checkout, the empty stub, or a build for another Python",
        "build it for this Python, or use oneflow==0.9.0",
    ),
}


class OneFlowReleases(Releases):
    pinned = (
        # Its code is for sm_60 to sm_86, with no PTX. Code for sm_86 also runs on sm_87 and sm_89.
        Pins("oneflow", "0.9.0", _COMMON + _CUDA_11, 4.7, cards=range(60, 90)),
        # Its code is for sm_35 to sm_75. A later card would first have to compile all of its PTX, cuDNN 7 included.
        Pins("oneflow", "0.8.0", _COMMON, 2.3, cards=range(35, 80)),
    )
    machines = ("x86_64",)
    built_against = ("numpy", "protobuf")
    start_failures = _START_FAILURES
    fatal_marker = "Check failed"

    def numpy_choices(self, release: tuple[int, ...]) -> tuple[str, ...]:
        # Older wheels set no upper bound, yet use names that NumPy 1.24 removed. None is built for NumPy 2.
        return _NUMPY, "numpy<2"
