"""Runs the ordinary comparison on a candidate with one planted fault at a time."""

import contextlib
import os
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from compat.errors import HarnessError
from compat.investigate.calls.replay import Known
from compat.investigate.experiments.train import first_shape_that_trains
from compat.investigate.model import compare_model
from compat.investigate.script import compare_script
from compat.results.outcomes import FAULTS as CONDEMNING
from compat.results.schema import Header, Verdict
from compat.runs.output import header_for
from compat.selftest.plants import PLANTING, SIZES, Plant, entry
from compat.sides.pair import Environments, Sides

# The rule of `oneflow.test_utils.oneflow_pytorch_compatibility`.
_COSINE_STEPS, _COSINE_RATE, _LEAST_COSINE = 100, 0.01, 0.6


@dataclass(frozen=True)
class Sweep:
    fault: Plant
    caught: tuple[float, ...]
    """The sizes that were caught, down to the first that was not."""
    blamed: bool
    """At its target size, or the smallest caught above it, the findings name its operator and no other."""
    caught_by_cosine: bool | None
    """At the largest size."""

    @property
    def meets_target(self) -> bool:
        return self.fault.target in self.caught


@dataclass(frozen=True)
class Measurement:
    header: Header
    clean: dict[str, Verdict]
    sweeps: tuple[Sweep, ...]


def measure(
    environments: Environments, faults: Sequence[Plant], quick: bool, say: Callable[[str], None]
) -> Measurement:
    """`quick` tries each fault at its target size alone."""
    with tempfile.TemporaryDirectory(prefix="compat-") as folder:
        control = Path(folder) / "plant"
        control.write_text("")
        planted = _with_plant(environments, control)
        with contextlib.closing(Sides(planted)) as sides:
            sides.start()
            header = header_for(environments, *(side.worker.greeting for side in sides.both))
            clean = {name: _compare(sides, name)[0] for name in dict.fromkeys(each.architecture for each in faults)}
            for name, verdict in clean.items():
                if verdict is Verdict.BLOCKED:
                    raise HarnessError(
                        f"this candidate cannot train the {name} architecture even with no fault planted"
                    )
            sweeps = []
            for index, fault in enumerate(faults, 1):
                sweeps.append(_sweep(sides, control, fault, quick))
                smallest = f"caught at {min(sweeps[-1].caught):.0e}" if sweeps[-1].caught else "missed"
                say(f"[{index}/{len(faults)}] {fault.architecture}, {fault.api}, {fault.manner}: {smallest}")
    return Measurement(header, clean, tuple(sweeps))


def _with_plant(environments: Environments, control: Path) -> Environments:
    path = environments.candidate.environ(environments.settings.flags).get("PYTHONPATH")
    flags = {
        "PYTHONPATH": os.pathsep.join(filter(None, (str(PLANTING), path))),
        "COMPAT_PLANT": str(control),
        "COMPAT_PLANT_FRAMEWORK": environments.candidate.framework,
    }
    planted = Environments(environments.settings)
    planted.settings = replace(environments.settings, flags={**environments.settings.flags, **flags})
    return planted


def _compare(sides: Sides, architecture: str) -> tuple[Verdict, set[str]]:
    asked = entry(architecture)
    part = compare_script(sides, asked, Known()) if asked.is_script else compare_model(sides, [asked], Known())
    return part.models[0].verdict, {each.api for each in part.findings if each.id in part.models[0].findings}


def _sweep(sides: Sides, control: Path, fault: Plant, quick: bool) -> Sweep:
    sides.candidate.worker.stop()
    caught, blamed = [], False
    for size in [fault.target] if quick else fault.sizes:
        control.write_text(f"{fault.api}\n{fault.manner}\n{size}\n")
        verdict, culprits = _compare(sides, fault.architecture)
        if verdict not in CONDEMNING:
            break
        caught.append(size)
        blamed = culprits == {fault.api} if size >= fault.target else blamed
    control.write_text(f"{fault.api}\n{fault.manner}\n{SIZES[0]}\n")
    has_no_curve = quick or entry(fault.architecture).is_script  # OneFlow's own harness takes only models.
    return Sweep(fault, tuple(caught), blamed, None if has_no_curve else _fails_cosine_rule(sides, fault.architecture))


def _fails_cosine_rule(sides: Sides, architecture: str) -> bool:
    sides.next_model()
    setup, _ = first_shape_that_trains(sides, entry(architecture).recipe, sides.settings.seed)
    stages = [side.run(replace(setup, learning_rate=_COSINE_RATE), _COSINE_STEPS).train for side in sides.both]
    if any(stage.stop or any(step.loss.non_finite for step in stage.steps) for stage in stages):
        return True
    one, other = (np.array([step.loss.values.sum() for step in stage.steps]) for stage in stages)
    return bool(one @ other / (np.linalg.norm(one) * np.linalg.norm(other)) < _LEAST_COSINE)
