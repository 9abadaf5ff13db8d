"""What the rules for one model share: the evidence, the training under question, and the tables that fill up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from compat.judge.call import Fault, kind_of
from compat.judge.evidence import Evidence, ProveMissing, ReplayCalls
from compat.judge.facts import CallEvidence, Training, Unanswered
from compat.judge.findings import Found, new_finding
from compat.judge.tables import Tables, unanswered_row
from compat.protocol.calls import CallSite
from compat.protocol.stops import Stop
from compat.results.schema import Kind, OperatorRow, Reach, Verdict

MODEL_CODE = "model code"


@dataclass(frozen=True)
class Suspect:
    """A finding that a call of the model meets as the model spells it."""

    site: CallSite
    found: Found
    fault: Fault


@dataclass
class Inquiry:
    evidence: Evidence
    training: Training
    tables: Tables
    unanswered: list[str] = field(default_factory=list)
    """Why calls of the model could not be compared."""

    def replay(self, sites: Sequence[CallSite]) -> list[Suspect]:
        return self.suspects(replay_sites(self.evidence, self.tables, sites))

    def suspects(self, replays: Iterable[tuple[CallSite, CallEvidence]]) -> list[Suspect]:
        """Enters the replays in the tables."""
        suspects = []
        for site, replayed in replays:
            if (unanswered := replayed.working.unanswered) and unanswered.exhausted:
                self.unanswered.append(f"{site.api} could not be replayed: {unanswered.reason}")
            ordinary = [
                each for each in self.tables.add_call(replayed, site.place) if each.finding.reach is Reach.ORDINARY
            ]
            suspects += [Suspect(site, each, each.fault) for each in ordinary if each.fault]
        return suspects

    def found_for(self, stop: Stop) -> Found:
        """For a stop that no replay shows."""
        kind, api = kind_of(stop), stop.api or MODEL_CODE
        file = [] if stop.api else [stop.where.partition(":")[0]]
        finding = new_finding(api, kind, stop.message, triggers=file, where=stop.where)
        if kind is Kind.MISSING:
            self.tables.add([], OperatorRow(api, Verdict.BLOCKED, exists=Verdict.BLOCKED, findings=(finding.id,)))
        elif stop.api:
            self.tables.add([], OperatorRow(api, Verdict.BLOCKED, call=Verdict.BLOCKED, findings=(finding.id,)))
        return Found(finding, self.evidence[ProveMissing(api)] if kind is Kind.MISSING else None)


def replay_sites(evidence: Evidence, tables: Tables, sites: Sequence[CallSite]) -> list[tuple[CallSite, CallEvidence]]:
    unwritable = Unanswered("an argument cannot be written down, so only the whole model was compared", rejected=True)
    for site in sites:
        if site.call is None:
            tables.add([], unanswered_row(site.api, unwritable))
    calls = tuple(site.call for site in sites if site.call)
    return list(zip((site for site in sites if site.call), evidence[ReplayCalls(calls, True)], strict=True))
