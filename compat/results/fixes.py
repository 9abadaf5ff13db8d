"""The fix list: which findings to fix in which order, and how many models each step frees."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass

from compat.results.schema import Finding, ModelRow, Reach, Run, Verdict


@dataclass(frozen=True)
class Fix:
    finding: Finding
    stops: int = 0
    """The models that hold this finding."""
    frees: int = 0
    """The models that have no finding left once this step and those before it are done."""
    unsure: int = 0
    """Those of `frees` that were never seen to train, so that more may lie behind their findings."""


def fix_list(run: Run) -> list[Fix]:
    """Every finding but the loader's: first those that stop a model, greedily by the models freed per fix."""
    findings = {finding.id: finding for finding in run.findings}
    failing = {model.name: model for model in run.models if model.verdict is not Verdict.PASS}
    left = {name: set(model.findings) for name, model in failing.items()}
    holders: dict[str, list[str]] = defaultdict(list)
    for name in sorted(left):
        for id in left[name] & findings.keys():
            holders[id].append(name)

    def cost(id: str) -> tuple[object, ...]:
        sizes = [len(left[name]) for name in holders[id]]
        # A model counts for a share of each of its findings, or three fixes that together free
        # hundreds would wait behind every fix that frees one.
        return -math.fsum(1 / size for size in sizes), -sizes.count(1), *_rank(findings[id]), id

    fixes = []
    costs = {id: cost(id) for id in holders}
    while costs:
        best = min(costs, key=costs.__getitem__)
        del costs[best]
        for name in holders[best]:
            left[name].remove(best)
        costs |= {id: cost(id) for id in {id for name in holders[best] for id in left[name]} & costs.keys()}
        freed = [failing[name] for name in holders[best] if not left[name]]
        fixes.append(Fix(findings[best], len(holders[best]), len(freed), sum(map(may_hide_more, freed))))

    using = Counter(api for model in run.models for api in model.operators)
    rest = [finding for finding in run.findings if finding.id not in holders and finding.reach is not Reach.LOADER]
    return fixes + [Fix(finding) for finding in sorted(rest, key=lambda f: (_rank(f), -using[f.api], f.id))]


def may_hide_more(model: ModelRow) -> bool:
    return model.verdict not in (Verdict.PASS, Verdict.WRONG) and model.bridged is not Verdict.PASS


def _rank(finding: Finding) -> tuple[int, bool]:
    return list(Reach).index(finding.reach), not finding.kind.silent
