"""How a framework is installed."""

from collections.abc import Mapping
from dataclasses import dataclass

# What torchvision, timm and flowvision import, by module. The versions are for the pinned environments.
LIBRARY_NEEDS = {
    "PIL": "pillow==12.3.0",
    "packaging": "packaging==26.4",
    "requests": "requests==2.34.2",
    "safetensors": "safetensors==0.8.0",
    "scipy": "scipy==1.15.3",
    "six": "six==1.17.0",
    "tabulate": "tabulate==0.10.0",
    "tqdm": "tqdm==4.70.2",
    "typing_extensions": "typing-extensions==4.16.0",
    "yaml": "pyyaml==6.0.5",
}


@dataclass(frozen=True)
class Pins:
    """One release, and what goes into its environment."""

    framework: str
    version: str
    requirements: tuple[str, ...]
    gigabytes: float
    cards: range | None = None
    """The compute capabilities that the wheel has machine code for, where they are known."""
    python: str | None = "3.10"
    """None until the package index has said which Pythons the release has wheels for."""

    def __str__(self) -> str:
        return f"{self.framework} {self.version}"


class Releases:
    pinned: tuple[Pins, ...]
    """The first is the default."""
    machines: tuple[str, ...]
    """That its published wheels run on, with Linux."""
    needs: Mapping[str, str] = LIBRARY_NEEDS
    built_against: tuple[str, ...] = ("numpy",)
    """The packages that no other release may replace."""
    start_failures: Mapping[str, tuple[str, str]] = {}
    """From a pattern in what a failed import printed, to the cause and the mend. `{}` is what its group matched."""
    fatal_marker: str = ""
    """What begins the reason when its compiled code gives up, if anything does."""

    def forms(self) -> list[str]:
        """What a user can type to get one of them."""
        return [f"{pins.framework}=={pins.version}" for pins in self.pinned]

    def unpinned(self, version: str, release: tuple[int, ...]) -> Pins | None:
        """For a version that is not among the pinned, if compat can set it up."""
        return None

    def numpy_choices(self, release: tuple[int, ...]) -> tuple[str, ...]:
        """The requirements on NumPy that suit a build, best first. The build's own requirements come before them."""
        return ()

    def need_names(self) -> list[str]:
        return [pin.partition("==")[0] for pin in self.needs.values()]
