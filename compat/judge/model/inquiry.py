"""What the rules for one model share: the evidence, the training under question, and the tables that fill up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from compat.judge.answers import Unanswered
from compat.judge.calls.faults import Fault, kind_of
from compat.judge.calls.tables import Tables, row_of, unanswered_row
from compat.judge.evidence import Evidence, ProveMissing, ReplayCalls, Train
from compat.judge.facts import CallEvidence, Training
from compat.judge.findings import Found, new_finding
from compat.protocol.calls import Call, CallSite, Form
from compat.protocol.stops import Stop
from compat.results.schema import Aspect, Kind, Reach

MODEL_CODE = "model code"


@dataclass(frozen=True)
class Suspect:
    """A finding that a call of the model meets as the model spells it."""

    site: CallSite
    found: Found
    fault: Fault


@dataclass
class Casework:
    """What the rules for a model and those for a script have in common."""

    evidence: Evidence
    tables: Tables
    unanswered: list[str] = field(default_factory=list)
    """Why calls of the model could not be compared."""
    constructions: list[tuple[CallSite, Call]] = field(default_factory=list)
    """The calls of the framework's own modules, each in a spelling that the candidate accepts."""

    def replay(self, sites: Sequence[CallSite]) -> list[Suspect]:
        replays = replay_sites(self.evidence, self.tables, sites)
        self.constructions += [
            (site, each.working.call) for site, each in replays if site.module and each.working.call.form is Form.MODULE
        ]
        return self.suspects(replays)

    def suspects(self, replays: Iterable[tuple[CallSite, CallEvidence]]) -> list[Suspect]:
        """Enters the replays in the tables."""
        suspects = []
        for site, replayed in replays:
            if (unanswered := replayed.working.unanswered) and (unanswered.exhausted or unanswered.lost):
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
        found = Found(finding, self.evidence[ProveMissing(api)] if kind is Kind.MISSING else None)
        return self.with_row(found) if stop.api else found

    def with_row(self, found: Found) -> Found:
        """Gives a finding that no replay showed its row in the operator table."""
        self.tables.add([], row_of(found.finding))
        return found

    def construction_of(self, name: str) -> tuple[CallSite, Call, str] | None:
        """Of the framework's module that holds a tensor: its site and call, and its own name for the tensor."""
        for site, call in self.constructions:
            if name.startswith(f"{site.module}."):
                return site, call, name.removeprefix(f"{site.module}.")
        return None


@dataclass(kw_only=True)
class Inquiry(Casework):
    training: Training
    skipped: str = ""
    """Says that the search for a cause was skipped, and why."""
    silent_causes: list[Found] = field(default_factory=list)
    """What the default comparison has blamed for wrong numbers."""

    def train(self, asked: Train) -> Train:
        """Takes up this training, and returns what it was asked with.

        Where float32 gives the verdict, grown weights may be too noisy for it. Those of the first size are taken then.
        """
        self.training = self.evidence[asked]
        judgement = self.training.judgement
        grown = judgement.answers[Aspect.GROWN_WEIGHTS]
        is_blurred = judgement.precision == "float32" and isinstance(grown, Unanswered) and grown.noisy
        return self.train(replace(asked, grows=False)) if is_blurred and self.training.growth > 1 else asked


def replay_sites(evidence: Evidence, tables: Tables, sites: Sequence[CallSite]) -> list[tuple[CallSite, CallEvidence]]:
    unwritable = Unanswered("an argument cannot be written down, so only the whole model was compared", rejected=True)
    for site in sites:
        if site.call is None:
            tables.add([], unanswered_row(site.api, unwritable))
    calls = tuple(site.call for site in sites if site.call)
    return list(zip((site for site in sites if site.call), evidence[ReplayCalls(calls, True)], strict=True))
