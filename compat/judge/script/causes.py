"""Which of the framework's APIs a script's stops and differences come from."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from compat.judge.calls.sites import calls_to_replay
from compat.judge.evidence import ExamineJournal, ProveMissing, ProveParameter, ReplayOptimizer, RunProbes
from compat.judge.facts import Tried
from compat.judge.findings import Found, new_finding, of_tried
from compat.judge.model.aspects.initial_weights import furthest, got_instead
from compat.judge.model.aspects.random_draws import faults_of_relations
from compat.judge.model.blockers import stopping_at
from compat.judge.model.inquiry import Casework, Suspect
from compat.judge.script.differences import Difference, LateRate, first_culprit
from compat.judge.script.runs import Runs
from compat.protocol import limits
from compat.protocol.calls import CallSite, Phase, is_half
from compat.protocol.operator_traits import CLIPPINGS, OPTIMIZERS, SCHEDULERS, is_initialiser, shares_draws
from compat.protocol.script_run import WORKERS, WORKERS_THAT_DRAW, Seen, TracedCall, line_key
from compat.protocol.stops import Stop, StopReason, missing
from compat.results.schema import Kind, Reach, Symptom

_KINDS = {Seen.GRADIENTS: Kind.WRONG_GRADIENT, Seen.BUFFERS: Kind.WRONG_STATE, Seen.SAVED: Kind.WRONG_STATE}
OF_OPTIMIZERS = (Seen.RATES, Seen.UPDATES)


@dataclass
class Causes:
    case: Casework
    runs: Runs
    suspects: list[Suspect] = field(default_factory=list)
    """The faults that replays of the script's calls and of its optimizers show."""
    lines: dict[str, dict[str, None]] = field(default_factory=dict)
    """By a finding's id, the user's lines that meet it."""

    def replay(self) -> None:
        recorded, evidence = self.runs.recorded, self.case.evidence
        self.suspects = self.case.replay(calls_to_replay(recorded.sites))
        for call in {call.key: call for call in recorded.optimizers}.values():
            where = next(line.where for line in recorded.journal if line.api == call.api)
            site = CallSite(call.api, call, Phase.TRAIN, where)
            self.suspects += self.case.suspects([(site, evidence[ReplayOptimizer(call)])])

    def _met(self, found: Found, lines: Iterable[str]) -> Found:
        self.lines.setdefault(found.finding.id, {}).update(dict.fromkeys(filter(None, lines)))
        return found

    def _lines_of(self, api: str) -> list[str]:
        recorded, start = self.runs.recorded, line_key(api, "")
        tapped = [line for key, lines in recorded.lines.items() if key.startswith(start) for line in lines]
        used = [line for use in recorded.uses if use.api == api for line in use.lines]
        return [*tapped, *used, *(line.where for line in recorded.journal if line.api == api)]

    def _of_suspects(self, suspects: Iterable[Suspect]) -> list[Found]:
        def lines(suspect: Suspect) -> Sequence[str]:
            site = suspect.site
            own = self.runs.recorded.lines.get(line_key(site.api, site.where))
            return own if own and suspect.fault.kind is not Kind.MISSING else self._lines_of(site.api)

        return [self._met(suspect.found, lines(suspect)) for suspect in suspects]

    def _of_tried(self, results: Iterable[Tried], where: str = "") -> list[Found]:
        found = []
        for tried in results:
            lines = [where] if where else self._lines_of(tried.api) or self._lines_of(tried.use)
            found.append(self._met(self.case.with_row(of_tried(tried, next(iter(lines), ""))), lines))
        return found

    def _journal(self, late: Sequence[LateRate] = ()) -> tuple[Tried, ...]:
        recorded = self.runs.recorded
        more = {rate.schedule.where: rate.step - rate.schedule.taken for rate in late}
        return self.case.evidence[ExamineJournal(recorded.journal, more)]

    def _probes(self, apis: Iterable[str]) -> list[Tried]:
        return [tried for tried in self.case.evidence[RunProbes(tuple(sorted(set(apis))))] if tried.kind]

    def _of_workers(self) -> list[Tried]:
        """A run loads its data in its own process, so only these probes say what other processes would do."""
        used = tuple(sorted({use.api for use in self.runs.recorded.uses} & {WORKERS, WORKERS_THAT_DRAW}))
        return [tried for tried in self.case.evidence[RunProbes(used)] if tried.use in used] if used else []

    @property
    def open_of_workers(self) -> str:
        """Why a loader's worker processes could not be judged, if they could not."""
        return next((tried.unanswered for tried in self._of_workers() if tried.unanswered), "")

    def blockers(self, late: Sequence[LateRate]) -> list[Found]:
        runs = self.runs
        stops = [stop for stop in runs.stops if not stop.exhausted or stop.api]
        stops += [rate.schedule.stop for rate in late if rate.delta is None and rate.schedule.stop]
        found = [one for stop in stops for one in self._of_stop(stop, late)]
        if runs.as_written.stop is None or runs.as_written.stop.exhausted:
            return found
        # The candidate never came to the rest of the script, so that is asked of the reference's recording.
        known = {*runs.as_written.declined, *(stop.api for stop in stops)}
        # Under autocast it is the framework that chooses half precision, and the candidate may not.
        is_cast = any(use.api.endswith("autocast") for use in runs.recorded.uses)
        found += self._of_suspects(
            suspect
            for suspect in self.suspects
            if suspect.fault.stop and suspect.site.api not in runs.as_written.declined
            if not (suspect.site.guarded or suspect.fault.trial.extreme)
            if not (is_cast and suspect.site.call and is_half(suspect.site.call))
        )
        found += self._of_tried(tried for tried in self._journal() if tried.stops and self._is_new(tried.api, found))
        for use in runs.recorded.uses:
            if use.api in (WORKERS, WORKERS_THAT_DRAW) or any(f"{use.api}.".startswith(f"{api}.") for api in known):
                continue
            if self.case.evidence[ProveMissing(use.api)]:
                found.append(self._met(self.case.found_for(missing(use.api, next(iter(use.lines), ""))), use.lines))
            elif self._is_new(use.api, found) or not use.api.startswith("torch.optim"):
                found += (one for keyword in use.keywords if (one := self._of_keyword(use.api, keyword, use.lines)))
        return found

    def _is_new(self, api: str, found: Sequence[Found]) -> bool:
        return all(one.finding.api != api for one in found)

    def _of_keyword(self, api: str, keyword: str, lines: Sequence[str]) -> Found | None:
        if not (script := self.case.evidence[ProveParameter(api, keyword)]):
            return None
        finding = new_finding(api, Kind.SIGNATURE, f"has no parameter {keyword}", None, [keyword], where=lines[0])
        return self._met(self.case.with_row(Found(finding, script)), lines)

    def _of_stop(self, stop: Stop, late: Sequence[LateRate]) -> list[Found]:
        if named := stopping_at(stop, self.suspects):
            return self._of_suspects(named)
        if stop.keyword and (refused := self._of_keyword(stop.api, stop.keyword, [stop.where])):
            return [refused]
        # Only an instance has such a name, so looking it up on the class proves nothing.
        is_attribute = re.match(rf"{OPTIMIZERS}\.Optimizer\.|{SCHEDULERS}\.\w+\.", stop.api)
        if stop.api and (stop.reason is not StopReason.MISSING or is_attribute):
            shown = [*self._journal(late), *self._probes([stop.api])]
            if alike := [one for one in shown if one.api == stop.api and one.stops and one.error == stop.error] or [
                one for one in shown if one.api == stop.api and one.kind is Kind.MISSING and not stop.error
            ]:
                return [self._met(one, self._lines_of(stop.api)) for one in self._of_tried(alike[:1], stop.where)]
        if not stop.api:
            # The script or a library has failed on a wrong value. If that was seen, it has a cause of its own.
            return [] if self.runs.differences else self._before_stop(stop)
        lines = self._lines_of(stop.api) if stop.reason is StopReason.MISSING else []
        where = [stop.where] if stop is self.runs.as_written.stop or not lines else []
        found = self.case.found_for(stop)
        return [self._met(replace(found, script=None) if is_attribute else found, [*where, *lines])]

    def _before_stop(self, stop: Stop) -> list[Found]:
        if stop.reason is StopReason.PYTHON:
            return []
        most = len(self.runs.as_written.events) + 1
        traces = [self.runs.again(side, traced=True, most_events=most, precision="float32") for side in (False, True)]
        culprit = first_culprit(traces[0].trace, traces[1].trace, limits.BLURRED)
        if culprit and (found := self._of_culprit(culprit)):
            return found
        last = culprit or next((call for call in reversed(traces[1].trace) if call.where == stop.where), None)
        return [self._met(self.case.found_for(replace(stop, api=last.api if last else "torch")), [stop.where])]

    def _of_culprit(self, culprit: TracedCall) -> list[Found]:
        silent = [one for one in self.suspects if not one.fault.stop and one.site.api == culprit.api]
        probes = (one for one in self._probes([culprit.api]) if one.api == culprit.api and one.affects)
        return self._of_suspects(silent) or self._of_tried((one for one in probes if not one.stops), culprit.where)

    def of_optimizers(self, first: Difference | None, late: Sequence[LateRate], must_name_one: bool) -> list[Found]:
        """For a learning rate or an update that differs although all before it agrees."""
        tried = [one for one in self._journal(late) if not one.stops]
        silent = [one for one in self.suspects if one.site.call in self.runs.recorded.optimizers and not one.fault.stop]
        if not (first and any(one.event.seen is Seen.UPDATES for one in self.runs.differences)):
            tried = [one for one in tried if one.api.startswith(SCHEDULERS)]
        elif first.event.seen is Seen.RATES or tried:
            silent = [suspect for suspect in silent if any(one.api == suspect.site.api for one in tried)]
        found = self._of_suspects(silent if first else ())
        found += self._of_tried(one for one in tried if self._is_new(one.api, found))
        if found or not must_name_one:
            return found
        if first:
            return self._by_probes(first) or [self._unexplained(first.event.api, first)]
        rate = late[0]
        finding = new_finding(
            rate.schedule.api, Kind.WRONG_OUTPUT, rate.text, Symptom.VALUES, ["late"], delta=rate.delta
        )
        return [self._met(self.case.with_row(Found(finding)), [rate.schedule.where])]

    def of_numbers(self, first: Difference, precision: str, must_name_one: bool) -> list[Found]:
        """For the first difference in anything but a learning rate or an update."""
        silent = [one for one in self.suspects if not one.fault.stop and one.fault.matters(one.site.discarded)]
        if first.event.seen is Seen.SHUFFLE or first.symptom is Symptom.DTYPE:
            return self._by_probes(first) or [self._unexplained(first.event.api, first)]
        if first.event.seen is Seen.GRADIENTS and not first.is_course:
            handling = [one for one in self._journal() if one.api in CLIPPINGS or one.api.endswith("zero_grad")]
            wrong = [one for one in silent if one.fault.kind is Kind.WRONG_GRADIENT]
            if found := self._of_suspects([one for one in wrong if not one.fault.trial.extreme]):
                return found
        else:
            handling, wrong = [], []
        most = first.index + 1
        traces = [self.runs.again(side, traced=True, most_events=most, precision=precision) for side in (False, True)]
        limit = limits.MODEL_FLOAT64 if precision == "float64" else limits.FLOAT32
        if culprit := first_culprit(traces[0].trace, traces[1].trace, limit):
            found = self._of_tried(one for one in handling if one.api == culprit.api) or self._of_culprit(culprit)
            return found or [self._unexplained(culprit.api, first, culprit.where)]
        found = self._of_tried(one for one in handling if not one.stops) or self._of_suspects(wrong)
        found = found or self._by_probes(first)
        return found or [self._unexplained(first.event.api, first)] * must_name_one

    def _by_probes(self, first: Difference) -> list[Found]:
        """Returns the faults in the machinery that the script uses which can make a difference of this sort."""
        recorded = self.runs.recorded
        apis = [first.event.api, *(use.api for use in recorded.uses), *(line.api for line in recorded.journal)]
        sort = "precision" if first.symptom is Symptom.DTYPE else first.event.seen.name.lower()
        return self._of_tried(one for one in self._probes(apis) if sort in one.affects and not one.stops)

    def _unexplained(self, api: str, first: Difference, where: str = "") -> Found:
        kind, where = _KINDS.get(first.event.seen, Kind.WRONG_OUTPUT), where or first.event.where
        trigger = "course" if first.is_course else first.event.seen.name.lower()
        delta = first.delta if first.delta < float("inf") else None
        finding = new_finding(api, kind, first.text, first.symptom, [trigger], where=where, delta=delta)
        return self._met(self.case.with_row(Found(finding)), [where])

    def of_repeats(self) -> list[Found]:
        """Returns the faults in when random numbers repeat. They change every number after them."""
        runs = self.runs
        found = faults_of_relations(self.case, runs.reference.draws, runs.candidate.draws, runs.recorded.sites)
        return [self._met(one, self._lines_of(one.finding.api)) for one in found]

    def of_draws(self) -> list[Found]:
        """Returns the faults of what compat has replaced by shared numbers, which a user does get."""
        drawn = [one for one in self.suspects if one.fault.trial.repeats and shares_draws(one.site.api)]
        in_workers = [tried for tried in self._of_workers() if tried.kind]
        return self._of_suspects(one for one in drawn if not one.fault.stop) + self._of_tried(in_workers)

    def of_calls(self) -> list[Found]:
        """Returns the faults of single calls that the script's own numbers cannot clear, since float64 lacks them."""
        return self._of_suspects(
            suspect
            for suspect in self.suspects
            if not (suspect.fault.stop or suspect.fault.trial.extreme or suspect.fault.trial.repeats)
            if suspect.fault.matters(suspect.site.discarded) and suspect.found.finding.reach is Reach.ORDINARY
            if suspect.fault.only_float32 or not self.runs.is_exact
        )

    def of_starts(self) -> list[Found]:
        found = []
        for expected, actual in zip(self.runs.recorded.starts, self.runs.as_written.starts, strict=False):
            one, other = expected.sample, actual.sample
            if (expected.api, expected.name) != (actual.api, actual.name):
                break
            if min(one.count, other.count) < limits.FEWEST_VALUES and one.statistics["standard deviation"]:
                continue
            errors, label = furthest(one, other) if one.count > 1 else (0.0, "")
            if errors > limits.STANDARD_ERRORS:
                replayed = [s for s in self.suspects if s.site.api == expected.api and is_initialiser(expected.api)]
                message = f"in a new {expected.name}, {got_instead(label, one, other)}"
                trigger = f"initial-{expected.name}"
                finding = new_finding(expected.api, Kind.WRONG_STATE, message, Symptom.DISTRIBUTION, [trigger])
                own = Found(replace(finding, where=expected.where))
                found += self._of_suspects(replayed) or [self._met(self.case.with_row(own), [expected.where])]
        return found
