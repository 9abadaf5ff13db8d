"""Which calls a model's profile times, and whether each gives the right numbers."""

import tempfile
from collections import Counter
from dataclasses import dataclass, replace

from compat.investigate.calls.replay import Replayer
from compat.investigate.calls.shrink import miniature
from compat.judge.answers import Unanswered
from compat.judge.calls.profile import obstacle
from compat.judge.facts import Comparison
from compat.protocol.calls import Call, CallSite, Form
from compat.protocol.operator_traits import shares_draws
from compat.protocol.recording import Capture, Setup, Stage
from compat.sides.interface import Pair


@dataclass(frozen=True)
class Use:
    site: CallSite
    checked: Call | None
    """The call whose numbers answer for the site's: for a random one, the same at a small size."""


def uses(sides: Pair, setup: Setup, step: Stage) -> list[Use]:
    """Of one training step."""
    sites = [s for s in step.sites if not (s.call and s.call.form is Form.MODULE and s.call.forward is None)]
    shrunk = {site.call.key: site for site in sites if site.call and site.call.operands and shares_draws(site.api)}
    real = _at_real_sizes(sides, setup, shrunk) if shrunk else []
    replaced = {use.site.drawn_key for use in real}
    return [*(Use(site, site.call) for site in sites if not site.call or site.call.key not in replaced), *real]


def _at_real_sizes(sides: Pair, setup: Setup, shrunk: dict[str, CallSite]) -> list[Use]:
    """A random call is recorded at one size for all, which would do for its numbers but not for its time."""
    with tempfile.TemporaryDirectory(dir=sides.scratch) as folder:
        step = sides.reference.run(replace(setup, record_calls=True, capture=Capture(folder, tuple(shrunk))), 1).train
    sites: dict[str, CallSite] = {}
    counts: Counter[str] = Counter()
    for site in step.sites:
        if site.call:
            call = replace(site.call, operands=tuple(replace(each, file=None) for each in site.call.operands))
            sites.setdefault(call.key, replace(site, call=call))
            counts[call.key] += site.count
    return [Use(replace(site, count=counts[key]), shrunk[site.drawn_key].call) for key, site in sites.items()]


def check_numbers(replayer: Replayer, use: Use) -> tuple[Comparison, ...] | Unanswered:
    """The call as written, then in a spelling that works, then its miniature, which as in a run has all trials."""
    if use.site.call is None or use.checked is None:
        return Unanswered("one of its arguments cannot be written down")
    brief = miniature(use.checked) is not None
    written = working = replayer.compare(use.checked, brief)
    if stop := obstacle(written):
        working = replayer.working_spelling(written, stop, brief)
    small = None if obstacle(working) else miniature(working.call)
    return written.unanswered or (written, working, *([replayer.compare(small)] if small else []))
