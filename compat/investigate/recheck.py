"""One operator's earlier findings on a new build: their reproducers, their calls, and variations of those."""

import re
from contextlib import nullcontext

from compat.investigate.calls.explain import examine
from compat.investigate.calls.replay import Known, Replayer
from compat.investigate.sweep.cases import Sweep
from compat.investigate.sweep.operator import compare_operator, swept_cases
from compat.investigate.variations.operands import enlarged
from compat.judge.calls.recheck import retry_result
from compat.protocol.names import NAMESPACES
from compat.protocol.replay import Script
from compat.results.job import JobResult
from compat.results.recheck import Retry, least_call
from compat.results.schema import Finding, Kind, Reach
from compat.sides.interface import Pair, Unconfined


def retry_findings(sides: Pair, retry: Retry, known: Known) -> JobResult:
    replayer = Replayer(sides, known)
    scripts = {each.id: _still_fails(sides, retry, each) for each in retry.asked if each.id in retry.scripts}
    calls = {each.id: (each, call) for each in retry.known if (call := least_call(each))}
    own = {
        id: examine(replayer, call, each.reach if each.reach in (Reach.EDGE, Reach.SPELLING) else Reach.ORDINARY)
        for id, (each, call) in calls.items()
    }
    # A fix may cover only the small tensors of the reproducer.
    gone = [
        each.id for each in retry.asked if each.id in own and own[each.id].written.runs and not scripts.get(each.id)
    ]
    large = {id: [replayer.compare(call) for call in enlarged(calls[id][1])] for id in gone}
    if retry.swept:
        # The same sweep as before, so that whatever it finds besides is new.
        return retry_result(retry, scripts, own, [], compare_operator(sides, retry.api, known), large)
    sweep = Sweep(replayer)
    for finding in retry.asked:
        # A call that still fails has given its answer.
        if finding.id in own and own[finding.id].working.runs and not scripts.get(finding.id):
            sweep.vary([own[finding.id]])
    cases = [*own.values(), *sweep.cases]
    without_call = [each for each in retry.asked if each.id not in own and not scripts.get(each.id)]
    if without_call and retry.api.rpartition(".")[0] in NAMESPACES:
        cases += swept_cases(replayer, retry.api)
    return retry_result(retry, scripts, own, cases, None, large)


def _still_fails(sides: Pair, retry: Retry, finding: Finding) -> bool | None:
    """Returns None if the reproducer could not be run to its end."""
    imports = rf"(import |from |resolve_name\('){re.escape(retry.framework)}\b"
    script = re.sub(imports, rf"\1{sides.candidate.framework.name}", retry.scripts[finding.id])
    # One that is not of a single call may be a user's model with lines left out.
    of_one_call = finding.least_call or finding.kind is Kind.MISSING
    try:
        with nullcontext(sides) if of_one_call else sides.confined() as safe:
            ended = safe.candidate.verify(Script(script, finding.check == "graph"), sides.settings.timeout)
    except Unconfined:
        return None
    return None if ended.stop and ended.stop.exhausted else bool(ended.stop or ended.complained)
