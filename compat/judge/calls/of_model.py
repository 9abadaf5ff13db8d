"""The operator rows for one model's calls, on the input on which it would be trained."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from compat.catalog import Entry
from compat.judge import unanswered
from compat.judge.answers import Unanswered
from compat.judge.calls.sites import calls_to_replay, size_of
from compat.judge.calls.tables import Tables
from compat.judge.evidence import Evidence, RecordCalls
from compat.judge.model.inquiry import replay_sites
from compat.protocol.names import matches
from compat.results.job import JobResult


def calls_result(
    evidence: Evidence, entries: Sequence[Entry], patterns: Sequence[str], fits: Callable[[int], bool]
) -> JobResult:
    entry, tables = entries[0], Tables()
    outline = evidence[RecordCalls(entry.recipe, whole_batch=True)]
    reason, sites = (outline.reason, []) if isinstance(outline, Unanswered) else ("", calls_to_replay(outline.sites))
    sites = [site for site in sites if any(matches(site.api, each) for each in patterns or ["*"])]
    for site in sites:
        if site.call and not fits(size_of(site.call)):
            reason = f"its call of {site.api} needs more memory than is free"
    fitting = [site for site in sites if not site.call or fits(size_of(site.call))]
    for site, replayed in replay_sites(evidence, tables, fitting):
        tables.add_call(replayed, site.place)
        if (stopped := replayed.working.unanswered) and stopped.exhausted:
            reason = f"{site.api} could not be replayed: {stopped.reason}"
    result, names = tables.result(), tuple(sorted(each.name for each in entries))
    rows = tuple(replace(row, models=names) for row in result.operators)
    return replace(result, operators=rows, checks=unanswered.calls_checks(names, reason) if reason else {})
