from dataclasses import dataclass

from compat.protocol.calls import Call

NAN, INFINITY = "nan", "infinity"


@dataclass(frozen=True)
class Variation:
    call: Call
    rule: str
    """What was changed: a parameter's name, or a word such as `unbatched`."""
    is_option: bool = False
    """It gives an optional argument, and so is also tried beside the others."""
    spelling: str = ""
    """For the same call written in another way: the trigger that a fault of that spelling gets."""
