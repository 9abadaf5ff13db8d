"""The verdict that a training and the causes found for it come to."""

from dataclasses import dataclass

from compat.judge.facts import Training
from compat.judge.findings import Found
from compat.judge.training import Judgement, worst
from compat.results.schema import Verdict


@dataclass(frozen=True)
class Conclusion:
    training: Training
    """The one whose curves stand for the model."""
    judgement: Judgement
    causes: tuple[Found, ...] = ()
    module: str = ""
    """The first that diverges, where no call explains the difference."""
    published: tuple[int, ...] = ()
    """The published size of a sample, if its calls were replayed at that size."""
    unreached: tuple[str, ...] = ()

    @property
    def verdict(self) -> Verdict:
        return worst([self.train, self.judgement.eval.verdict])

    @property
    def train(self) -> Verdict:
        if self._stops_at_published_size:
            return Verdict.BLOCKED
        trained = self.judgement.train.verdict
        return worst([trained, Verdict.WRONG]) if self._wrong_in_replay_alone else trained

    @property
    def numbers(self) -> Verdict:
        """The verdict if the blockers that were crossed did not count."""
        numbers = Verdict.WRONG if self._wrong_in_replay_alone else self.judgement.numbers
        # Nothing has trained behind such a stop.
        return worst([numbers, Verdict.INCONCLUSIVE]) if self._stops_at_published_size else numbers

    @property
    def cause(self) -> str:
        """Names a cause of the sort that made the verdict."""
        if self.verdict not in (Verdict.WRONG, Verdict.BLOCKED) or not self.causes:
            return self.judgement.reason
        is_wrong = self.verdict is Verdict.WRONG
        first = min((each.finding for each in self.causes), key=lambda each: each.kind.silent != is_wrong)
        text = first.message if first.message.startswith(first.api) else f"{first.api}: {first.message}"
        text += f", at {first.where}" if first.where else ""
        return text + (f" (and {len(self.causes) - 1} more)" if self.causes[1:] else "")

    @property
    def _wrong_in_replay_alone(self) -> bool:
        unshown = self.judgement.numbers in (Verdict.PASS, Verdict.INCONCLUSIVE)
        return unshown and any(each.finding.kind.silent for each in self.causes)

    @property
    def _stops_at_published_size(self) -> bool:
        return not self.judgement.stops and any(not each.finding.kind.silent for each in self.causes)
