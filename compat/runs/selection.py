"""Which models of a suite to train, and which of its calls to replay, in a given time.

The choice rests on the catalog's costs and the reference's recordings alone, so that two builds get the same one.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from compat.investigate.calls.explain import form_of
from compat.judge.calls.sites import size_of, work_of
from compat.protocol.calls import Call, CallSite
from compat.runs.job import Job

CORES = 2
"""The seconds are those of such a machine, wherever the run is."""
_START_SECONDS = 20.0
_REPLAY_SHARE, _SCRIPT_SHARE = 0.6, 0.15
# A form is one way to call an operator, such as a convolution with groups.
_WORTH_OF_A_FORM = 0.25
# Fitted to timed replays of a sample of the zoo's calls.
_SECONDS_A_CALL, _SECONDS_A_VALUE, _SECONDS_A_PRODUCT = 0.013, 4e-9, 4e-11
# By the call's key. Models share most of their calls, and working a cost out means parsing the arguments.
_COSTS: dict[str, float] = {}


@dataclass(frozen=True)
class Recorded:
    job: Job
    sites: tuple[CallSite, ...] = ()
    """Empty for a script, and for a model that the reference cannot run."""

    @cached_property
    def cost(self) -> float:
        """A stored cost is of a run in which other models had made most of its calls, at both of its sizes."""
        return self.job.cost + 2 * sum(replay_cost(site) for site in self.sites if site.call)

    @property
    def calls(self) -> Iterator[Call]:
        return (site.call for site in self.sites if site.call)


@dataclass(frozen=True)
class Selection:
    trained: tuple[Recorded, ...]
    replayed: tuple[CallSite, ...]
    """The calls that no trained model makes, and that there is time for."""


def select(suite: Sequence[Recorded], seconds: float) -> Selection:
    """Takes calls for a share of the time, scripts for another, and the models that cover most for the rest."""
    suite = sorted(suite, key=lambda model: (model.cost, model.job.name))
    budget = CORES * max(seconds - _START_SECONDS, seconds / 2)
    if sum(model.job.cost for model in suite) <= budget:
        return Selection(tuple(suite), ())
    sites = list(_widest_first(_distinct(suite)))
    replayed = {site.call.key: site for site in _affordable(sites, _REPLAY_SHARE * budget) if site.call}
    left = budget - sum(replay_cost(site) for site in replayed.values())
    trained: list[Recorded] = []
    scripts = [model for model in suite if model.job.entries[0].is_script]
    for script in scripts:
        if sum(model.cost for model in (*trained, script)) <= _SCRIPT_SHARE * budget:
            trained.append(script)
            left -= script.cost
    features = {model.job.name: _features(model) for model in suite if model not in trained}
    waiting = [model for model in suite if model.job.name in features]
    while fitting := [model for model in waiting if model.cost <= left] or waiting[: not trained]:
        best = max(fitting, key=lambda model: sum(features[model.job.name].values()) / model.cost)
        trained.append(best)
        waiting = [model for model in waiting if model is not best]
        # It replays its own calls as it trains, and its cost includes them.
        left += sum(replay_cost(replayed.pop(call.key)) for call in best.calls if call.key in replayed) - best.cost
        covered = features.pop(best.job.name)
        features = {name: {key: own[key] for key in own if key not in covered} for name, own in features.items()}
    done = replayed.keys() | {call.key for model in trained for call in model.calls}
    more = _affordable((site for site in sites if site.call and site.call.key not in done), left)
    return Selection(tuple(trained), (*replayed.values(), *more))


def replay_cost(site: CallSite) -> float:
    """Returns about the seconds that the candidate takes for the call, forward and backward."""
    call = site.call
    assert call is not None
    if call.key not in _COSTS:
        _COSTS[call.key] = _SECONDS_A_CALL + _SECONDS_A_VALUE * size_of(call) + _SECONDS_A_PRODUCT * work_of(call)
    return _COSTS[call.key]


def _distinct(suite: Iterable[Recorded]) -> list[CallSite]:
    """Where several models make a call, it stands for the one that a fault would hit hardest."""
    sites: dict[str, CallSite] = {}
    for site in (site for model in suite for site in model.sites):
        if site.call and ((known := sites.get(site.call.key)) is None or _exposure(site) > _exposure(known)):
            sites[site.call.key] = site
    return list(sites.values())


def _exposure(site: CallSite) -> tuple[bool, bool]:
    return not site.guarded, site.discarded


def _widest_first(sites: Iterable[CallSite]) -> Iterator[CallSite]:
    """Yields one call of each form before the second of any, with a cheap call ahead of a costly one."""
    ranked, seen = [], Counter[object]()
    for cost, key, site in sorted((replay_cost(site), site.call.key, site) for site in sites if site.call):
        assert site.call is not None
        seen[form := (form_of(site.call), site.call.training, site.call.grad_enabled)] += 1
        ranked.append(((seen[form] > 1, cost * seen[form], key), site))
    return (site for _, site in sorted(ranked, key=lambda pair: pair[0]))


def _affordable(sites: Iterable[CallSite], seconds: float) -> Iterator[CallSite]:
    for site in sites:
        if (cost := replay_cost(site)) <= seconds:
            seconds -= cost
            yield site


def _features(model: Recorded) -> dict[object, float]:
    """Returns what training the model would cover, with the worth of each."""
    forms: dict[object, float] = dict.fromkeys(map(form_of, model.calls), _WORTH_OF_A_FORM)
    return forms | dict.fromkeys((site.api for site in model.sites), 1.0)
