from compat.frameworks.releases import LIBRARY_NEEDS, Pins, Releases

_NEEDS = LIBRARY_NEEDS | {"expecttest": "expecttest==0.3.0"}  # PyTorch's operator samples import it
_REQUIREMENTS = ("numpy==2.2.6", "setuptools==84.2.1", "sympy==1.14.0", "networkx==3.4.2", *_NEEDS.values())
_OLDEST, _FIRST_FOR_NUMPY_2 = (2, 1), (2, 3)

_START_FAILURES = {
    "compiled using NumPy 1.x|_ARRAY_API not found|Numpy is not available": (
        "it was built for another NumPy",
        "install the one it was built for ('numpy<2' before PyTorch 2.3)",
    ),
    "operator torchvision::nms does not exist": (
        "torchvision's compiled operators were built for another PyTorch",
        "pin the torchvision that goes with it in compat.toml",
    ),
}


class PyTorchReleases(Releases):
    pinned = (Pins("torch", "2.14.1", _REQUIREMENTS, 5.7, cards=range(75, 130)),)
    machines = ("x86_64", "aarch64")
    needs = _NEEDS
    start_failures = _START_FAILURES

    def forms(self) -> list[str]:
        return ["torch", "torch==VERSION (from {}.{})".format(*_OLDEST)]

    def unpinned(self, version: str, release: tuple[int, ...]) -> Pins | None:
        if release < _OLDEST:
            return None
        requirements = (*self.numpy_choices(release), "numpy", "setuptools", *self.need_names())
        return Pins("torch", version, requirements, self.pinned[0].gigabytes, python=None)

    def numpy_choices(self, release: tuple[int, ...]) -> tuple[str, ...]:
        return ("numpy<2",) if release < _FIRST_FOR_NUMPY_2 else ()
