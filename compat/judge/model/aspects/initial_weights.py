"""Whether the candidate would start a model from the weights that the reference would, had they not been replaced."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from compat.judge.answers import Unanswered
from compat.judge.evidence import Initialise, ShowConstructor
from compat.judge.findings import Found, new_finding
from compat.judge.model import features
from compat.judge.model.inquiry import MODEL_CODE, Inquiry, Suspect
from compat.judge.model.verdict import Examined
from compat.judge.numbers.distance import distance
from compat.protocol import limits
from compat.protocol.calls import Phase
from compat.protocol.recording import Initialisations
from compat.protocol.samples import SHARES, Sample
from compat.results.schema import Kind, Symptom

_NORMAL_KURTOSIS = 3.0
type Samples = Mapping[str, Sample]


@dataclass(frozen=True)
class _Start:
    """How one tensor starts otherwise."""

    name: str
    message: str
    symptom: Symptom
    statistic: str = ""
    twin: str = ""
    """An earlier tensor that it equals on one side only."""


def initial_weights(inquiry: Inquiry, suspects: Sequence[Suspect]) -> Examined:
    training = inquiry.training
    assert training.candidate is not None
    if training.candidate.single.build.stop:
        return Unanswered("the candidate did not build the model")
    expected, actual = training.reference.single.build.initial, training.candidate.single.build.initial
    builders = [
        each
        for each in suspects
        if each.site.phase is Phase.BUILD and not each.fault.stop and not each.fault.incidental
    ]
    fixed = set(training.fixed)
    doubtful = {
        name
        for each in _differences(expected, actual, fixed, limits.DOUBTFUL_ERRORS)
        for name in (each.name, each.twin)
        if name
    }
    if any(each.fault.trial.repeats for each in builders):
        doubtful |= expected.keys() & actual.keys()  # One draw of a small tensor may well not show it.
    if not doubtful:
        return []
    names = tuple(name for name in expected if name in doubtful)
    fewest = min(
        (
            expected[name].count
            for name in names
            if expected[name].statistics["standard deviation"] or name not in fixed
        ),
        default=limits.ENOUGH_VALUES,
    )
    count = min(limits.MOST_BUILDS, max(2, math.ceil(limits.ENOUGH_VALUES / fewest)))
    setup = replace(training.setup, weights={})
    again = inquiry.evidence[Initialise(Initialisations(setup, count, names))]
    theirs = inquiry.evidence[
        Initialise(Initialisations(replace(training.candidate_setup, weights={}), count, names), True)
    ]
    if isinstance(again, Unanswered) or isinstance(theirs, Unanswered):
        reason = next(each.reason for each in (again, theirs) if isinstance(each, Unanswered))
        return Unanswered(f"its initial weights are in doubt, and {reason}")
    fixed = {name for name, each in again.items() if not each.varies}
    starts = list(_differences(again, theirs, fixed, limits.STANDARD_ERRORS))
    if any(each.symptom is Symptom.DISTRIBUTION and each.statistic for each in starts):
        # Where a tensor's values hang together, as with one random scale for all, the reference differs from itself.
        control = inquiry.evidence[Initialise(Initialisations(replace(setup, seed=setup.seed + 1), count, names))]
        if not isinstance(control, Unanswered):
            starts = [
                each
                for each in starts
                if each.symptom is not Symptom.DISTRIBUTION
                or each.twin
                or _beyond_chance(again[each.name], theirs[each.name], control[each.name])
            ]
    return _blame(inquiry, starts, builders, again, theirs, count) if starts else []


def _beyond_chance(expected: Sample, actual: Sample, control: Sample) -> bool:
    return furthest(expected, actual)[0] > limits.STANDARD_ERRORS * max(1.0, furthest(expected, control)[0] / 2)


def _differences(expected: Samples, actual: Samples, fixed: set[str], errors: float) -> Iterator[_Start]:
    names = [name for name in expected if name in actual]
    random = [name for name in names if name not in fixed and expected[name].first.size >= limits.FEWEST_VALUES]
    twins = [_twins(side, random) for side in (expected, actual)]
    for name in names:
        one, other = expected[name], actual[name]
        if name in fixed:
            floor = limits.CALL_FLOAT64 * math.sqrt(one.first.size)
            if not (delta := distance(one.first, other.first, floor)) <= limits.BLURRED:
                label = max(
                    ("mean", "standard deviation"), key=lambda each: abs(one.statistics[each] - other.statistics[each])
                )
                yield _Start(
                    name, f"initial {name}: off by {delta:.1e}; {got_instead(label, one, other)}", Symptom.VALUES, label
                )
        elif min(one.count, other.count) >= limits.FEWEST_VALUES and (far := furthest(one, other))[0] > errors:
            yield _Start(name, f"initial {name}: {got_instead(far[1], one, other)}", Symptom.DISTRIBUTION, far[1])
        elif (wanted := twins[0].get(name)) != (got := twins[1].get(name)):
            message = f"initial {name}: {'differs from' if wanted else 'equals'} {wanted or got}, but should not"
            yield _Start(name, message, Symptom.VALUES if wanted else Symptom.DISTRIBUTION, twin=wanted or got or "")


def _twins(samples: Samples, names: Sequence[str]) -> dict[str, str]:
    """For each tensor that starts as a copy of an earlier one, that one."""
    firsts: dict[bytes, str] = {}
    return {name: first for name in names if (first := firsts.setdefault(samples[name].first.sketch, name)) != name}


def got_instead(label: str, expected: Sample, actual: Sample) -> str:
    return f"its {label} is {actual.statistics[label]:.3g}, but should be {expected.statistics[label]:.3g}"


def furthest(one: Sample, other: Sample) -> tuple[float, str]:
    """The statistic that lies the most standard errors apart, and how many."""
    both, scale = (one, other), "standard deviation"
    deviations, means = [each.statistics[scale] for each in both], [each.statistics["mean"] for each in both]
    gaps = {
        "mean": (
            abs(means[0] - means[1]),
            math.hypot(*(each.statistics[scale] / math.sqrt(each.count) for each in both)),
        )
    }
    gaps[scale] = (
        abs(math.log(deviations[0] / deviations[1])) if all(deviations) else math.inf if any(deviations) else 0.0,
        math.hypot(*(math.sqrt((max(each.kurtosis, _NORMAL_KURTOSIS) - 1) / (4 * (each.count - 1))) for each in both)),
    )
    for label in SHARES:
        share = (one.statistics[label] + other.statistics[label]) / 2
        error = math.sqrt(share * (1 - share) * (1 / one.count + 1 / other.count))
        gaps[label] = abs(one.statistics[label] - other.statistics[label]), error
    return max((gap / error if error else math.inf if gap else 0.0, label) for label, (gap, error) in gaps.items())


def _blame(
    inquiry: Inquiry,
    starts: Sequence[_Start],
    builders: Sequence[Suspect],
    expected: Samples,
    actual: Samples,
    count: int,
) -> list[Found]:
    """A module's own constructor, if a new module differs in the same way. Else the model's calls or features."""
    constructors: dict[tuple[str, str], Found | None] = {}
    for start in starts:
        if not start.statistic or (owner := inquiry.construction_of(start.name)) is None:
            continue
        site, call, name = owner
        if (site.api, name) not in constructors:
            wanted, got = (side[start.name].statistics[start.statistic] for side in (expected, actual))
            script = inquiry.evidence[
                ShowConstructor(call, name, start.statistic, wanted, abs(wanted - got) / 2, count)
            ]
            finding = new_finding(
                site.api, Kind.WRONG_STATE, start.message, start.symptom, [f"initial-{name}"], where=site.place
            )
            constructors[site.api, name] = inquiry.with_row(Found(finding, script)) if script else None
    found = [each for each in constructors.values() if each]
    if found and all(constructors.values()):
        return found
    if found or builders:
        return [*found, *(each.found for each in builders)]
    first = starts[0]
    watched = ((first.name, *filter(None, [first.twin])),)
    reduction = features.reduced(inquiry, initial=watched) if first.symptom is Symptom.VALUES else None
    fallback = new_finding(MODEL_CODE, Kind.WRONG_STATE, first.message, first.symptom, ["initial-weights"])
    return [features.feature_at_fault(inquiry, reduction) or Found(fallback, reduction.script if reduction else None)]
