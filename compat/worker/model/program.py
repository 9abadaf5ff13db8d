"""Runs a model's source as the search for a smaller one has rewritten it. Only a confined worker is asked to."""

import contextlib
import io
import sys
from types import ModuleType

from compat.protocol.last_call import LastCall
from compat.protocol.recording import Program
from compat.protocol.replay import Outcome, Result, Role
from compat.worker.layers.failures import Guard
from compat.worker.layers.shared_random import Randomness
from compat.worker.swap.imports import Swap

_NAME = "_model_file"


def observe(swap: Swap, last_call: LastCall, program: Program) -> Outcome:
    framework, guard = swap.framework, Guard(swap, last_call, program.signatures, sync=False)
    module = sys.modules[_NAME] = ModuleType(_NAME)
    randomness = Randomness(swap, 0, keeps_relations=not program.fresh_draws)
    last_call.mark("")
    try:
        with (
            contextlib.redirect_stdout(io.StringIO()),
            framework.torch.enable_grad(),  # It puts back the mode, which the program may no longer do.
            swap.taps.through([randomness, guard], swap.absences.methods()),
        ):
            exec(compile(program.source, "<model>", "exec", dont_inherit=True), vars(module))
            observed = module.observe()
    except (Exception, SystemExit) as error:
        return Outcome(stop=guard.stop_for(error))
    finally:
        del sys.modules[_NAME]
    return Outcome({name: Result(Role(role), framework.fingerprint(value)) for (role, name), value in observed.items()})
