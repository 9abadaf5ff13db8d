"""Whether a side can really use CUDA. A framework's `is_available()` says yes to a card that it has no code for."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import msgspec

from compat.environments.failures import last_words
from compat.environments.interpreter import Interpreter, answer, complaint, run_in_framework, run_script
from compat.environments.managed import PYTHON, folder_of
from compat.frameworks import FRAMEWORKS
from compat.frameworks.releases import Pins


@dataclass(frozen=True)
class Card:
    name: str
    capability: int

    def __str__(self) -> str:
        return f"{self.name} (sm_{self.capability})"


def gpu_obstacle(interpreter: Interpreter, flags: Mapping[str, str]) -> str | None:
    """One line on why this side cannot use CUDA, or None once its kernels have given right numbers there."""
    variables = interpreter.environ(flags)
    card = find_card(interpreter.python, variables)
    if isinstance(card, str):
        return card
    for pins in FRAMEWORKS[interpreter.framework].releases.pinned:
        if interpreter.python == folder_of(pins) / PYTHON and (obstacle := known_obstacle(pins, card)):
            return obstacle
    return kernel_obstacle(interpreter.python, variables, interpreter.framework, interpreter.support, card)


def kernel_obstacle(
    python: Path, variables: Mapping[str, str], framework: str, support: Path | None, card: Card
) -> str | None:
    result = run_in_framework(python, variables, "kernels", framework, support, "cuda")
    return None if answer(result) else explain_kernel_failure(framework, card, complaint(result))


def find_card(python: Path, variables: Mapping[str, str]) -> Card | str:
    """The GPU that a process with these variables would use, or why there is none."""
    result = run_script(python, variables, "card")
    if not (text := answer(result)):
        return f"the NVIDIA driver cannot be asked: {last_words(complaint(result))}"
    card: Card | str = msgspec.json.decode(text, type=Card | str)
    return card


def known_obstacle(pins: Pins, card: Card) -> str | None:
    return None if pins.cards is None or card.capability in pins.cards else _no_code(str(pins), card)


def explain_kernel_failure(framework: str, card: Card, stderr: str) -> str:
    if re.search("no kernel image|invalid device function|ARCH_MISMATCH|not compatible with the current", stderr):
        return _no_code(framework, card)
    too_old = re.search("driver on your system is too old|driver version is insufficient", stderr)
    if too_old and "CUDA is not available" in stderr:
        return f"the NVIDIA driver is too old for this {framework}; update it, or use a build for an older CUDA"
    return (
        f"{framework} cannot compute on {card}: {last_words(stderr)}; "
        f"use a CUDA build that has code for sm_{card.capability}, or --device cpu"
    )


def _no_code(build: str, card: Card) -> str:
    return f"{build} has no code for {card}; give a wheel built for sm_{card.capability}, or use --device cpu"
