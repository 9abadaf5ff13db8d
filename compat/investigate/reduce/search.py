"""For a fault that no single call shows: cuts the model's source down to what the fault needs.

What is left of the framework in it is the proven cause, and the source itself is the reproducer.
"""

import ast
import itertools
import time
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from compat.frameworks import FRAMEWORKS
from compat.investigate.calls.replay import Replayer
from compat.investigate.reduce import model_source
from compat.investigate.reduce.driver import Driver
from compat.investigate.reduce.shrink_source import blank_literals, shrink_source
from compat.investigate.reduce.source_text import source_text
from compat.investigate.reproducers.script import (
    Reproducer,
    ending,
    expecting_to_run,
    verified,
    written,
)
from compat.judge.answers import Unanswered
from compat.judge.evidence import ReduceModel
from compat.judge.facts import Departure, Reduction
from compat.judge.model.program import alike, first_departure, same_stop
from compat.protocol import limits
from compat.protocol.features import Rank, mentions
from compat.protocol.recording import Program
from compat.protocol.replay import Outcome
from compat.results.schema import Kind
from compat.sides.interface import Pair, Side, Unconfined

_MOST_TRIES, _MOST_ABORTS = 1500, 6
# A fault of memory, such as a count of references that runs down, may need many steps to end the process.
_STEPS, _STEPS_TO_ABORT = (1, 3), (3, 30, 300)


def reduce_model(replayer: Replayer, asked: ReduceModel) -> Reduction | Unanswered:
    try:
        if (tree := model_source.gather(asked.setup.recipe)) is None:
            return Unanswered("its source is a library's")
        # With a line left out, a model could overwrite or remove a file that its author never meant it to.
        with replayer.sides.confined() as sides:
            return _reduction(Replayer(sides, replayer.known), tree, asked)
    except (RecursionError, SyntaxError, OSError) as error:
        return Unanswered(f"its source cannot be rewritten: {error}")
    except Unconfined as error:
        return Unanswered(f"the search for its cause was skipped, since {error}", unsafe=True)


def _reduction(replayer: Replayer, tree: ast.Module, asked: ReduceModel) -> Reduction | Unanswered:
    sides = replayer.sides
    if (shown := _reduced(sides, tree, asked)) is None:
        return Unanswered("its source does not show the fault by itself")
    driver, departure, may_publish = shown
    last_lines = _ending(sides, tree, driver, departure) if may_publish else []
    for side in (sides.reference, sides.candidate):
        side.release()

    def text(side: Side) -> Reproducer:
        name, title = side.framework.name, f"The model, cut down to what its fault needs.\n\n{departure.message}"
        observe = driver.text(departure.result).replace("    import torch\n", f"    import {name} as torch\n")
        return written(title, [model_source.for_framework(tree, name), observe, "\n".join(last_lines)], last_lines)

    script = verified(sides, text, departure.stop) if last_lines else None
    return Reduction(departure, tuple(model_source.uses(tree)), script)


def _drivers(sides: Pair, tree: ast.Module, asked: ReduceModel) -> Iterator[Driver]:
    own_inputs = any(isinstance(node, ast.FunctionDef) and node.name == "example_inputs" for node in tree.body)
    aborts = asked.stop is not None and not asked.stop.error
    for steps in (1,) if asked.initial else _STEPS_TO_ABORT if aborts else _STEPS:
        # A stop is met in float32. Numbers are clearest in float64, if the fault shows there.
        for precision in ("float32",) if asked.stop or asked.initial else ("float64", "float32"):
            setup = replace(asked.setup, precision=precision)
            yield Driver(setup, sides.settings.device, own_inputs, steps, asked.initial)
    if asked.setup.growth and not asked.stop:
        yield Driver(replace(asked.setup, precision="float64"), sides.settings.device, own_inputs, 2, accumulates=True)


def _both(sides: Pair, source: str, driver: Driver, seconds: float, only: str = "") -> tuple[Outcome, Outcome | None]:
    program = Program(f"{source}\n\n{driver.text(only)}", driver.setup.recipe, fresh_draws=driver.setup.fresh_draws)
    if (expected := sides.reference.observe(program, seconds)).stop:
        return expected, None
    return expected, sides.candidate.observe(replace(program, signatures=driver.setup.signatures), seconds)


def _departure(sides: Pair, source: str, driver: Driver, seconds: float) -> Departure | None:
    expected, actual = _both(sides, source, driver, seconds)
    return first_departure(expected, actual, driver.setup.precision) if actual else None


def _reduced(sides: Pair, tree: ast.Module, asked: ReduceModel) -> tuple[Driver, Departure, bool] | None:
    """Cuts `tree` in place. The flag says whether it has been rid of every literal that the fault does not need."""
    for driver in _drivers(sides, tree, asked):
        started = time.monotonic()
        first = _departure(sides, source_text(tree), driver, sides.settings.timeout)
        if first is not None and same_stop(first.stop, asked.stop):
            break
    else:
        return None
    patience, deadline = 30 + 10 * (time.monotonic() - started), started + sides.settings.timeout / 10
    shown, tries = [first], itertools.count(1)

    def fails(source: str) -> bool | None:
        if time.monotonic() > deadline:
            return None
        now = _departure(sides, source, driver, patience)
        shown.extend([now] if now and alike(first, now) else [])
        return shown[-1] is now

    def fails_within_tries(source: str) -> bool | None:
        spent = next(tries) > _MOST_TRIES or (first.kind is Kind.ABORTS and len(shown) > _MOST_ABORTS)
        return None if spent else fails(source)

    def machinery() -> set[int]:
        return {id(node) for node, _, rank in mentions(tree, FRAMEWORKS) if rank is Rank.MACHINERY}

    shrink_source(tree, fails_within_tries, machinery)
    deadline = time.monotonic() + sides.settings.timeout / 10
    blanked = blank_literals(tree, fails)
    return driver, shown[-1], blanked


def _ending(sides: Pair, tree: ast.Module, driver: Driver, departure: Departure) -> list[str]:
    """Returns the reproducer's last lines, or none where a summary of the result does not show the fault."""
    if departure.stop:
        return expecting_to_run(["observe()"], "training the model")
    expected, actual = _both(sides, source_text(tree), driver, sides.settings.timeout, departure.result)
    wanted, got = expected.value(departure.result), actual.value(departure.result) if actual else None
    if wanted is None or got is None:
        return []
    if wanted.sketch and got.sketch:
        gap = np.nan_to_num(np.abs(wanted.values - got.values).max(), nan=wanted.norm, posinf=wanted.norm)
        literal = "[" + ", ".join(f"{each:.10g}" for each in wanted.values) + "]"
        fails = f"not all(abs(one - other) <= {gap * limits.PROGRAM_SHARE:.3g} for one, other in zip(actual, expected))"
    else:
        literal, fails = wanted.dtype, "actual != expected"
    return ending("next(iter(observe().values()))", literal, fails, departure.result)
