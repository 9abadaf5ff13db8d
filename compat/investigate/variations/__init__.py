"""The calls that differ from a given one in one respect.

No rule knows an operator, and PyTorch rejects what is invalid.
"""

from compat.investigate.variations import arguments, operands
from compat.investigate.variations.variation import Variation
from compat.protocol.calls import Call
from compat.protocol.names import is_made_as_named

__all__ = ["Variation", "variations"]


def variations(call: Call, seed: int) -> list[Variation]:
    """They depend on the call and the seed alone."""
    if call.form.is_procedure:
        return []
    every = (*arguments.other_values(call), *arguments.other_spellings(call), *operands.other_operands(call, seed))
    return [each for each in every if each.call != call and is_made_as_named(each.call)]
