"""One replay of one call, and what came of it."""

from dataclasses import dataclass, field
from enum import Enum

from compat.protocol.calls import Call
from compat.protocol.fingerprint import Fingerprint
from compat.protocol.stops import Stop

UNCHANGED = Fingerprint("unchanged")


class Domain(str, Enum):
    """The signs and sizes of drawn values. The reference takes the first that gives finite results."""

    SIGNED = "signed"
    FIRST_SIGNED = "first-signed"
    POSITIVE = "positive"
    UNIT = "unit"
    ABOVE_ONE = "above-one"


@dataclass(frozen=True)
class Trial:
    precision: str
    seed: int
    domain: Domain = Domain.SIGNED
    extreme: bool = False
    """With zeros and large values among the others."""
    repeats: int = 0
    """For a random call: how often it runs for its statistics."""
    jitter: float = 0.0
    """Move each value by about this much, to part ties."""
    period: int = 0
    """Repeat each tensor's first values and round them, so that a reproducer can list them."""
    orderly: bool = False
    """On the CPU, where no writes race, and with fresh memory filled. A result that this changes is undefined."""


class Section(str, Enum):
    """The parts of a replay, in order. A failure in `OPERANDS` or `STATE` is not the call's."""

    LOOKUP = "lookup"
    OPERANDS = "operands"
    CONSTRUCT = "construct"
    STATE = "state"
    FORWARD = "forward"
    BACKWARD = "backward"
    SECOND_ORDER = "second-order"


@dataclass(frozen=True)
class Statistic:
    mean: float
    error: float


class Role(str, Enum):
    OUTPUT = "output"
    GRADIENT = "gradient"
    OPERAND = "operand"  # as the call left it
    STATE = "state"  # a module's parameter or buffer


@dataclass(frozen=True)
class Result:
    role: Role
    value: Fingerprint | None
    """None where a random call leaves nothing but statistics to compare."""
    statistics: dict[str, Statistic] = field(default_factory=dict)


@dataclass(frozen=True)
class Outcome:
    results: dict[str, Result] = field(default_factory=dict)
    """By the expression that gives each in the replay's script."""
    stop: Stop | None = None
    section: Section | None = None
    """Where it stopped."""
    seconds: float = 0.0

    def value(self, expression: str) -> Fingerprint | None:
        return self.results[expression].value if expression in self.results else None

    @property
    def values(self) -> list[Fingerprint]:
        return [each.value for each in self.results.values() if each.value is not None]

    @property
    def output_count(self) -> int:
        return sum(each.role is Role.OUTPUT for each in self.results.values())


@dataclass(frozen=True)
class Expected:
    trial: Trial
    outcome: Outcome
    other: Outcome | None = None
    """The reference's outcome in the other precision, from which its own rounding is known."""


@dataclass(frozen=True)
class Expectations:
    trials: tuple[Expected, ...] = ()
    rejected: Stop | None = None
    is_a_model: bool = False
    """Whether a brief question has met a module with so many weights that it is a whole model."""


@dataclass(frozen=True)
class Question:
    call: Call
    seed: int
    brief: bool = False
    """One float32 trial is enough."""


@dataclass(frozen=True)
class Replay:
    call: Call
    trial: Trial
    result: str = ""
    """For `transcribe`: the result whose values are wanted."""
    hurried: bool = False
    """Wait for the framework once, and not after each section. An abort may then seem to be a later section's."""


@dataclass(frozen=True)
class Transcript:
    """The values that went into a replay, and those of one result, as flat float64 arrays."""

    given: dict[str, bytes]
    result: bytes
    shapes: dict[str, tuple[int, ...]] = field(default_factory=dict)
    dtypes: dict[str, str] = field(default_factory=dict)
    """Of what was given."""
    outputs: tuple[str, ...] = ("output",)
    """The expression for each output, such as `output[1][0]`."""
    plain_outputs: tuple[str, ...] = ()
    """Those that are no tensors."""
    roots: tuple[str, ...] = ()
    """Those of the tensors that the backward pass started from."""


@dataclass(frozen=True)
class Seeds:
    """The calls that the sweep of one name starts from."""

    plain: tuple[Call, ...] = ()
    """Made from its signatures."""
    samples: tuple[Call, ...] = ()
    """A spread of PyTorch's samples of it, or else of its other forms."""
    further: tuple[Call, ...] = ()
    """More of them, for each of which one trial is enough."""


@dataclass(frozen=True)
class Script:
    source: str
    compiles_graph: bool = False


@dataclass(frozen=True)
class Verification:
    """How a reproducer ended. With neither a complaint nor a stop, it passed."""

    complained: bool = False
    """It exited with a failure of its own accord, as it does once it has compared."""
    stop: Stop | None = None
    line: int = 0
    """Where the last statement that it started begins."""


@dataclass(frozen=True)
class Turn:
    call: Call
    trial: Trial
    copies: int
    """How many calls a lap makes. A model waits for the framework and enters autograd once a step, not once a call."""


@dataclass(frozen=True)
class Laps:
    """Seconds for one call, in each lap."""

    forward: tuple[float, ...] = ()
    backward: tuple[float, ...] = ()
    stop: Stop | None = None
