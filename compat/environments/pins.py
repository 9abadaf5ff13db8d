"""What goes into each environment that compat builds."""

import platform
from dataclasses import dataclass

DEFAULT_CANDIDATE, DEFAULT_REFERENCE = "oneflow==0.9.0", "torch"
WORKER_PYTHONS = ("3.10", "3.11", "3.12", "3.13")

# What torchvision, timm and flowvision import, by module. The versions are for the environments that we build.
_LIBRARY_NEEDS = {
    "PIL": "pillow==12.3.0",
    "packaging": "packaging==26.4",
    "requests": "requests==2.34.2",
    "scipy": "scipy==1.15.3",
    "six": "six==1.17.0",
    "tabulate": "tabulate==0.10.0",
    "tqdm": "tqdm==4.70.2",
    "typing_extensions": "typing-extensions==4.16.0",
    "yaml": "pyyaml==6.0.5",
}
NEEDS = {
    "oneflow": _LIBRARY_NEEDS,
    "torch": _LIBRARY_NEEDS | {"expecttest": "expecttest==0.3.0"},  # PyTorch's operator samples import it
}

# OneFlow 0.9.0 links against these even on a CPU, and declares neither.
CUDA_11 = ("nvidia-cudnn-cu11==8.9.6.50", "nvidia-cublas-cu11==11.11.3.6", "nvidia-cuda-nvrtc-cu11==11.8.89")
_ONEFLOW = ("numpy==1.23.5", "protobuf==3.20.3", "rich==15.0.0", *NEEDS["oneflow"].values())
_TORCH = ("numpy==2.2.6", "setuptools==81.0.0", "sympy==1.14.0", "networkx==3.4.2", *NEEDS["torch"].values())


@dataclass(frozen=True)
class Pins:
    framework: str
    version: str
    requirements: tuple[str, ...]
    gigabytes: float
    cards: range
    """The compute capabilities that the wheel has machine code for."""
    python: str = "3.10"

    def __str__(self) -> str:
        return f"{self.framework} {self.version}"


_PYTORCH = Pins("torch", "2.11.0", _TORCH, 4.9, cards=range(75, 130))
PINNED = {
    # Its code is for sm_60 to sm_86, with no PTX. Code for sm_86 also runs on sm_87 and sm_89.
    "oneflow==0.9.0": Pins("oneflow", "0.9.0", _ONEFLOW + CUDA_11, 4.7, cards=range(60, 90)),
    # Its code is for sm_35 to sm_75. A later card would first have to compile all of its PTX, cuDNN 7 included.
    "oneflow==0.8.0": Pins("oneflow", "0.8.0", _ONEFLOW, 2.3, cards=range(35, 80)),
    "torch": _PYTORCH,
    "torch==2.11.0": _PYTORCH,
}


def platform_obstacle(framework: str) -> str | None:
    """Why the published wheels of this framework do not run on this machine."""
    system, machine = platform.system(), platform.machine()
    machines = ("x86_64",) if framework == "oneflow" else ("x86_64", "aarch64")
    if system == "Linux" and machine in machines and platform.libc_ver()[0] == "glibc":
        return None
    here = f"{machine} {system}" + (" without glibc" if system == "Linux" and machine in machines else "")
    return (
        f"unsupported platform: compat sets up {framework} only on {' or '.join(machines)} Linux with glibc, and this "
        f"is {here}; use such a machine or container, or an interpreter that has your own build"
    )
