"""How long the models took, and which of them became slower."""

from dataclasses import dataclass

from compat.protocol import limits
from compat.results.schema import ModelRow, Run, same_form


@dataclass(frozen=True)
class Timing:
    now: ModelRow
    before: ModelRow | None

    @property
    def slowdown(self) -> float | None:
        """How the candidate's step time grew against the reference's, which takes the machine out of it."""
        if self.before is None or not (self.before.timed_together and self.now.timed_together):
            return None
        before, now = step_ratio(self.before), step_ratio(self.now)
        return now / before if before and now else None

    def slower_than(self, factor: float) -> bool:
        if self.slowdown is None or self.slowdown <= factor:
            return False
        return (self.now.candidate_step_seconds or 0.0) * (1 - 1 / self.slowdown) >= limits.NOISE_SECONDS


def step_ratio(model: ModelRow) -> float | None:
    if not model.candidate_step_seconds or not model.reference_step_seconds:
        return None
    return model.candidate_step_seconds / model.reference_step_seconds


def timings(run: Run, old: Run | None) -> list[Timing]:
    """Slowest first."""
    before = {same_form(model.name): model for model in old.models} if old else {}
    models = sorted(run.models, key=lambda model: (-model.seconds, model.name))
    return [Timing(model, before.get(same_form(model.name))) for model in models]
