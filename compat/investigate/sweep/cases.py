"""All the cases of one name: its seeds, their variations, and variations of those."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence

from compat.investigate.calls.explain import examine, examine_variation, form_of
from compat.investigate.calls.replay import Replayer
from compat.investigate.variations import Variation, variations
from compat.investigate.variations.operands import with_drawn_values
from compat.investigate.variations.variation import INFINITY, NAN
from compat.judge.facts import CallEvidence, Comparison
from compat.protocol import respelling
from compat.protocol.calls import Call, Form, is_edge, is_half
from compat.protocol.names import is_made_as_named
from compat.protocol.replay import Question, Role, Section, Seeds
from compat.results.schema import Kind, Reach

# How many of its variations each base gets, at most. Every value of an argument is tried besides.
_PER_BASE = (120, 30, 20, 15)
_OPTION_PAIRS, _OTHER_PAIRS = 50, 25
# A random call is repeated dozens of times for its statistics.
_SHARE_IF_RANDOM = 0.25
_MOST_BASE_VALUES = 2048


class Sweep:
    def __init__(self, replayer: Replayer) -> None:
        self._replayer, self._seed = replayer, replayer.sides.settings.seed
        self._random = random.Random(self._seed)
        self._has_ordinary = True
        self._cases: dict[str, CallEvidence] = {}
        self._spelled: list[CallEvidence] = []
        """A later replay of the same call takes their place among the cases, and has tried no other spelling."""
        # Each abort costs a restart, and its like would only repeat it.
        self._aborts: Counter[object] = Counter()

    def run(self, seeds: Seeds) -> list[CallEvidence]:
        calls = tuple(filter(is_made_as_named, (*seeds.plain, *seeds.samples, *seeds.further)))
        # For an operator whose samples are all 0-d, such as one on single numbers, that is the ordinary case.
        self._has_ordinary = not all(map(is_edge, calls))
        spelled = set()
        for call in calls:
            if not self._aborts[form := (self._reach(call), form_of(call))] and not self._is_a_model(call):
                evidence = examine(self._replayer, call, self._reach(call), form not in spelled, call in seeds.further)
                self._aborts[form] += self._note(evidence, seed=True)
                spelled.add(form)
                if any(each.fault.kind is Kind.MISSING and each.api == call.api for each in evidence.explained):
                    return self.cases
        self.vary(self._bases() or self._rescued())
        return self.cases

    @property
    def cases(self) -> list[CallEvidence]:
        displaced = (each for each in self._spelled if self._cases[each.written.call.key] is not each)
        return [*self._cases.values(), *displaced]

    def vary(self, bases: Sequence[CallEvidence]) -> None:
        agreeing: list[tuple[Variation, CallEvidence]] = []
        share = 1.0
        for base, most in zip(bases, _PER_BASE, strict=False):
            share = _SHARE_IF_RANDOM if base.working.trial and base.working.trial.repeats else 1.0
            offered = variations(base.working.call, self._seed)
            options = [each for each in offered if _is_always_tried(each)]
            others = [each for each in offered if not _is_always_tried(each)]
            others = self._some([each for each in others if base is bases[0] or not is_half(each.call)], most * share)
            thorough = set()
            for each in (*options, *others):
                # An option's first value also meets float64, zeros and large values.
                evidence = self._try(each, base, brief=not each.is_option or each.rule in thorough)
                if evidence and _runs(evidence.working):
                    thorough.add(each.rule)
                    agreeing += [(each, evidence)] * _can_be_varied(each, evidence)
        self._vary_again(agreeing, share)

    def _vary_again(self, agreeing: Sequence[tuple[Variation, CallEvidence]], share: float) -> None:
        """Each option beside each other one, and then any two changes."""
        option_pairs: dict[object, list[tuple[Variation, CallEvidence]]] = {}
        other_pairs = []
        with_options = [pair for pair in agreeing if pair[0].is_option]
        parents = self._some(with_options, 24) + self._some([pair for pair in agreeing if not pair[0].is_option], 8)
        for first, parent in parents:
            for second in variations(parent.working.call, self._seed):
                if first.is_option and second.spelling:
                    option_pairs.setdefault(second.rule, []).append((second, parent))
                elif first.is_option and second.is_option and second.rule != first.rule:
                    option_pairs.setdefault(frozenset((first.rule, second.rule)), []).append((second, parent))
                elif second.rule != first.rule and not is_half(second.call):
                    other_pairs.append((second, parent))
        queues = [self._some(each, 12) for each in option_pairs.values()]
        in_turn = (queue[index] for index in range(12) for queue in queues if index < len(queue))
        self._try_until(in_turn, _OPTION_PAIRS * share)
        self._try_until(self._some(other_pairs, 3 * _OTHER_PAIRS), _OTHER_PAIRS * share)

    def _try_until(self, pairs: Iterable[tuple[Variation, CallEvidence]], answers: float) -> None:
        for variation, parent in pairs:
            if answers <= 0:
                return
            answers -= self._try(variation, parent) is not None

    def _some[T](self, items: list[T], most: float) -> list[T]:
        return self._random.sample(items, min(len(items), int(most)))

    def _is_a_model(self, call: Call) -> bool:
        """Its layers are swept alone."""
        reference = self._replayer.sides.reference
        return call.form is Form.MODULE and reference.expect(Question(call, self._seed, True)).is_a_model

    def _reach(self, call: Call) -> Reach:
        return Reach.EDGE if self._has_ordinary and is_edge(call) else Reach.ORDINARY

    def _note(self, evidence: CallEvidence, seed: bool = False) -> bool:
        """Whether it aborted. A stop for want of a gradient must not hide a wrong result of the forward."""
        self._cases[evidence.written.call.key] = evidence
        self._spelled += [evidence] * bool(evidence.spellings)
        call, faults = evidence.working.call, evidence.working.faults
        backward = any(each.section is Section.BACKWARD or (each.kind is Kind.RAISES and seed) for each in faults)
        if backward and (forward := respelling.without_gradients(call)).key not in self._cases:
            self._note(examine_variation(self._replayer, Variation(forward, ""), evidence, self._reach(call), True))
        return any(each.kind is Kind.ABORTS for each in faults)

    def _try(self, variation: Variation, parent: CallEvidence, brief: bool = True) -> CallEvidence | None:
        """None where there is nothing new to learn."""
        call = variation.call
        alike = variation.rule, str(call.arguments.keywords.get(variation.rule)), len(call.operands)
        if call.key in self._cases or self._aborts[alike] or not self._is_defined(variation, brief):
            return None
        evidence = examine_variation(self._replayer, variation, parent, self._reach(call), brief)
        if (unanswered := evidence.working.unanswered) and not unanswered.exhausted:
            return None
        self._aborts[alike] += self._note(evidence)
        return evidence

    def _is_defined(self, variation: Variation, brief: bool) -> bool:
        """Outside an operator's domain, and for the integer of a NaN, PyTorch promises nothing."""
        trials = self._replayer.sides.reference.expect(Question(variation.call, self._seed, brief)).trials
        results = trials[0].outcome.results.values() if trials else []
        if variation.rule == NAN:
            return not any(each.value and "int" in each.value.dtype for each in results if each.role is Role.OUTPUT)
        return bool(trials) and not any(each.value and each.value.non_finite for each in results)

    def _bases(self) -> list[CallEvidence]:
        """Calls that run, as unlike each other as may be. One that agrees leaves no fault to hide another."""
        running = [each.working for each in self._cases.values() if _runs(each.working)]
        running = [each for each in running if self._reach(each.call) is Reach.ORDINARY]
        running.sort(key=lambda each: (bool(each.faults), _size(each.call) > _MOST_BASE_VALUES))
        seen: set[object] = set()
        bases: list[CallEvidence] = []
        while running and len(bases) < len(_PER_BASE):
            best = max(running, key=lambda each: [trait not in seen for trait in _traits(each.call)])
            if seen.issuperset(_traits(best.call)):
                break
            running.remove(best)
            seen.update(_traits(best.call))
            plain = respelling.pruned(respelling.plainest(best.call))
            for call in (with_drawn_values(plain), with_drawn_values(best.call), best.call):
                if _runs(self._replayer.compare(call)) and self._is_defined(Variation(call, ""), brief=False):
                    bases.append(examine(self._replayer, call))
                    self._note(bases[-1])
                    break
        return bases

    def _rescued(self) -> list[CallEvidence]:
        """Where every seed stops, a variation may get past the stop."""
        stopped = next((each for each in self._cases.values() if each.working.faults), None)
        if stopped is None or any(self._aborts.values()):
            return []
        for each in variations(stopped.working.call, self._seed):
            if not (each.spelling or each.rule in (NAN, INFINITY) or is_edge(each.call) or is_half(each.call)):
                tried = self._replayer.compare(each.call, brief=True)
                if _runs(tried):
                    self._note(examine(self._replayer, each.call))
                if any(fault.kind is Kind.ABORTS for fault in tried.faults):
                    self._note(examine(self._replayer, each.call, brief=True))
                    break
        return self._bases()


def _is_always_tried(variation: Variation) -> bool:
    """Each overload has its own rules for integers and booleans."""
    return variation.is_option or bool(variation.spelling) or variation.rule in ("int64", "bool")


def _size(call: Call) -> int:
    return sum(each.size for each in call.operands)


def _traits(call: Call) -> list[object]:
    """From the one that tells most about which code a call reaches."""
    names = tuple(each.name for each in call.signature)
    types = tuple(each.dtype for each in call.operands)
    words = tuple(text for text in (*call.arguments.positional, *call.arguments.keywords.values()) if text[0] == "'")
    words += tuple(call.forward.keywords if call.forward else ())
    return [(names, types[:2]), (words, "words"), tuple(len(each.shape) for each in call.operands)]


def _runs(comparison: Comparison) -> bool:
    """In float32, and on ordinary values."""
    stops = (each for each in comparison.faults if each.stop and each.trial == comparison.trial)
    return comparison.unanswered is None and not any(stops)


def _can_be_varied(variation: Variation, evidence: CallEvidence) -> bool:
    call = evidence.working.call
    plain = not (is_edge(call) or is_half(call) or variation.spelling or variation.rule in (NAN, INFINITY))
    return plain and all(each.incidental or each.trial != evidence.working.trial for each in evidence.working.faults)
