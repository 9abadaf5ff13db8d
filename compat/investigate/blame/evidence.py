"""The replays that are made for one model."""

import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from compat.investigate.examination import examine
from compat.investigate.ledger import Examined, Found
from compat.investigate.train import Attempt
from compat.judge.calls import Fault
from compat.protocol.calls import CallSite
from compat.protocol.recording import Capture
from compat.results.schema import OperatorRow, Reach, Verdict
from compat.sides.pair import Sides


@dataclass(frozen=True)
class Suspect:
    """A finding that a call of the model meets as the model spells it."""

    site: CallSite
    found: Found
    fault: Fault


class Evidence:
    def __init__(self, sides: Sides, tried: Attempt) -> None:
        self.sides, self.attempt = sides, tried
        self.examined: list[Examined] = []
        self.has_ties = False
        """Among the model's own values, the candidate made another valid choice."""

    def add_row(self, row: OperatorRow) -> None:
        self.examined.append(Examined(row))

    def examine(self, sites: Iterable[CallSite]) -> list[Suspect]:
        suspects = []
        for site in sites:
            if site.call is None:
                note = "an argument cannot be written down, so only the whole model was compared"
                self.add_row(OperatorRow(site.api, Verdict.INVALID, note=note))
                continue
            examined = examine(self.sides, site.call, site.where, probe=not site.drawn_key)
            self.examined.append(examined)
            self.has_ties |= examined.ties and bool(site.drawn_key)
            ordinary = [each for each in examined.found if each.finding.reach is Reach.ORDINARY]
            suspects += [Suspect(site, each, each.fault) for each in ordinary if each.fault]
        return suspects

    def with_own_values(self, keys: Iterable[str] = ()) -> Iterator[CallSite]:
        """These calls, or all, as the reference made them. Their values last as long as the iteration."""
        self.sides.reference.next_model()
        with tempfile.TemporaryDirectory(dir=self.sides.scratch) as folder:
            capture = Capture(folder, tuple(keys) or None)
            done = self.sides.reference.run(replace(self.attempt.setup, record_calls=True, capture=capture), 1)
            yield from (site for stage in (done.train, done.eval, done.build) for site in stage.sites)
