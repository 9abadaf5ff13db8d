"""The fix list: which findings to fix in which order, and how many models each step frees."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from compat.protocol.names import NAMESPACES
from compat.results.causes import by_root_cause, is_unusual, operator_of
from compat.results.schema import Finding, Kind, ModelRow, Reach, Run, Symptom, Verdict
from compat.results.tiers import Tier, tiers
from compat.shims.table import answering

_NAMES_OF_A_MODULE = 3

type _Holders = Mapping[str, set[str]]


@dataclass(frozen=True)
class Fix:
    """One item of work."""

    cause: str
    findings: tuple[Finding, ...]
    """The gravest first."""
    stops: int = 0
    """The models that hold one of the findings."""
    freed: tuple[str, ...] = ()
    """The models that have no finding left once this step and those before it are done."""
    unsure: int = 0
    """Those of `freed` that were never seen to train, so that more may lie behind their findings."""
    fails_check: bool = False
    """It stops no model, but one of the further checks."""
    tier: Tier = Tier.MET

    @property
    def name(self) -> str:
        """What the list shows, and `compat recheck` takes."""
        return self.cause if self.findings[1:] else self.findings[0].id

    @property
    def has_shim(self) -> bool:
        return bool(answering([(self.findings[0].api, self.findings[0].kind)]))

    @property
    def frees(self) -> int:
        return len(self.freed)


def fix_list(run: Run) -> list[Fix]:
    """Each root cause but the loader's, by harm.

    First come those that stop a model, greedily by the models freed per fix. The rest follow by tier: silent faults
    first, those of a job's machinery ahead, and then by how many models use the operator in any of its forms.
    """
    failing = {model.name: model for model in run.models if model.verdict is not Verdict.PASS}
    held = {id for model in failing.values() for id in model.findings}
    tier, users = tiers(run), defaultdict[str, set[str]](set)
    for api, using in models_using(run).items():
        users[operator_of(api)] |= using

    def harm(finding: Finding) -> tuple[object, ...]:
        using, (reach, is_loud, only_dtype) = len(users[operator_of(finding.api)]), gravity(finding)
        # A wrong shape soon raises an error, where a wrong value never does.
        silence = is_loud, reach, only_dtype, not _is_of_every_step(finding), finding.symptom is Symptom.SHAPE
        order = tier[finding.id], *silence, not using, -using, is_unusual(finding)
        return finding.id not in held, *order, len(finding.triggers), finding.id

    listed = (each for each in run.findings if each.reach is not Reach.LOADER or each.id in held)
    groups = {
        cause: tuple(findings) for cause, findings in by_root_cause(sorted(_by_module(run, listed), key=harm)).items()
    }
    cause_of = {each.id: cause for cause, findings in groups.items() for each in findings}
    left = {name: {cause_of.get(id, id) for id in model.findings} for name, model in failing.items()}
    holders: dict[str, list[str]] = defaultdict(list)
    for name in sorted(left):
        for cause in left[name] & groups.keys():
            holders[cause].append(name)

    def cost(cause: str) -> tuple[object, ...]:
        sizes, first = [len(left[name]) for name in holders[cause]], groups[cause][0]
        # A model counts for a share of each of its findings, or three fixes that together free
        # hundreds would wait behind every fix that frees one.
        return -math.fsum(1 / size for size in sizes), -sizes.count(1), gravity(first), first.id

    fixes = []
    costs = {cause: cost(cause) for cause in holders}
    while costs:
        best = min(costs, key=costs.__getitem__)
        del costs[best]
        for name in holders[best]:
            left[name].remove(best)
        costs |= {each: cost(each) for each in {each for name in holders[best] for each in left[name]} & costs.keys()}
        freed = [failing[name] for name in holders[best] if not left[name]]
        names = tuple(model.name for model in freed)
        fixes.append(Fix(best, groups[best], len(holders[best]), names, sum(map(may_hide_more, freed))))
    checked = {id for model in run.models for check in model.checks.values() for id in check.findings}
    return fixes + [
        Fix(
            cause,
            findings,
            fails_check=any(each.check or each.id in checked for each in findings),
            tier=tier[findings[0].id],
        )
        for cause, findings in groups.items()
        if cause not in holders
    ]


def _is_of_every_step(finding: Finding) -> bool:
    """Whether it silently changes a job's machinery. A probe, which has no calls, is code as jobs write it."""
    return finding.kind.silent and (not finding.calls or finding.api.startswith("torch.optim."))


def _by_module(run: Run, findings: Iterable[Finding]) -> Iterator[Finding]:
    """Where all the names of a module are missing, the module is one item."""
    spaces = defaultdict(list)
    for row in run.operators:
        spaces[row.api.rpartition(".")[0]].append(row.exists is Verdict.BLOCKED)
    absent = {space for space, missing in spaces.items() if all(missing) and len(missing) >= _NAMES_OF_A_MODULE}
    for finding in findings:
        space = finding.api if finding.api in absent else finding.api.rpartition(".")[0]
        is_part = finding.kind is Kind.MISSING and space in absent and space not in NAMESPACES[:4]
        yield replace(finding, root_cause=f"the module {space}") if is_part else finding


def models_using(run: Run) -> _Holders:
    """By operator. An operator that no model calls has an empty set."""
    users: dict[str, set[str]] = defaultdict(set)
    for model in run.models:
        for api in model.operators:
            users[api].add(model.name)
    for row in run.operators:
        users[row.api].update(row.models)
    return users


def may_hide_more(model: ModelRow) -> bool:
    return model.verdict not in (Verdict.PASS, Verdict.WRONG) and model.bridged is not Verdict.PASS


def gravity(finding: Finding) -> tuple[int, bool, bool]:
    """The lowest is the gravest: a wrong value that an ordinary call gives in silence."""
    return list(Reach).index(finding.reach), not finding.kind.silent, finding.symptom is Symptom.DTYPE
