"""What a side is asked to do with a training script, and what it reports."""

from dataclasses import dataclass, field
from enum import Enum

from compat.protocol.calls import Call, CallSite, Signature
from compat.protocol.fingerprint import Fingerprint
from compat.protocol.recipe import Recipe
from compat.protocol.recording import Draw
from compat.protocol.samples import Sample
from compat.protocol.stops import Stop

LOADER = "torch.utils.data.DataLoader"
# A script uses these without naming them, where it loads its data in other processes.
WORKERS, WORKERS_THAT_DRAW = f"{LOADER}(num_workers)", f"{LOADER}(num_workers, random transforms)"


@dataclass(frozen=True)
class ScriptSetup:
    recipe: Recipe
    precision: str = "float64"
    leads: bool = False
    """This run writes the anchors: the initial weights, the shuffles, and the weights after each step."""
    whole_passes: bool = False
    """No pass over a loader and no batch is cut short."""
    most_events: int | None = None
    """Where the leading run was stopped. None lets a run go on until its budget is spent."""
    record_calls: bool = False
    signatures: dict[str, tuple[Signature, ...]] = field(default_factory=dict)
    fresh_draws: bool = False
    """Each shared draw and shuffle is new, even where the framework's own generator repeats itself."""
    jitter: float = 0.0
    """Moves the weights by this share, and seeds the framework differently, to show what does not repeat anyway."""
    own_weights: bool = False
    """The run keeps the weights that its optimizer gives it, as it would alone."""
    traced: bool = False


@dataclass(frozen=True)
class ScriptRequest:
    setup: ScriptSetup
    seed: int
    anchors: str
    """The folder of the anchors."""
    float32_settings: bool


class Seen(str, Enum):
    SHUFFLE = "shuffle"
    BATCH = "batch"
    OUTPUT = "output"
    VALIDATION = "validation output"
    BUFFERS = "buffer"
    LOSS = "loss"
    RATES = "learning rate"
    GRADIENTS = "gradient"
    UPDATES = "update"
    SAVED = "saved state"
    READING = "number that the script reads"


@dataclass(frozen=True)
class Event:
    seen: Seen
    api: str
    where: str
    """The user's file and line."""
    step: int
    """How many backward passes have begun."""
    values: dict[str, Fingerprint]


@dataclass(frozen=True)
class TracedCall:
    """One call, or one use of a name of the framework's."""

    api: str
    where: str
    given: dict[str, Fingerprint] = field(default_factory=dict)
    results: dict[str, Fingerprint] = field(default_factory=dict)

    @property
    def is_name(self) -> bool:
        return not (self.given or self.results)


@dataclass(frozen=True)
class Start:
    """The values that a side's own constructor or initialiser gave a tensor, which the script then trained from."""

    api: str
    name: str
    where: str
    sample: Sample


@dataclass(frozen=True)
class Schedule:
    """The rates that a scheduler gives after the run has ended, up to the end of the whole job."""

    api: str
    where: str
    taken: int
    groups: int
    rates: bytes
    """As float64, step by step."""
    stop: Stop | None = None


@dataclass(frozen=True)
class Line:
    """One use of an optimizer or a scheduler, as a statement about small parameters that stand in for the model's."""

    api: str
    code: str
    where: str
    makes: str = ""
    needs: tuple[str, ...] = ()
    """The variable that it sets, and those that it reads."""
    length: int = 0
    """For a scheduler's construction, the largest whole number among its arguments."""


@dataclass(frozen=True)
class Use:
    """A name of the framework's that the script uses outside its operators."""

    api: str
    keywords: tuple[str, ...]
    lines: tuple[str, ...]


@dataclass(frozen=True)
class ScriptRun:
    events: tuple[Event, ...] = ()
    stop: Stop | None = None
    crossed: tuple[Stop, ...] = ()
    declined: tuple[str, ...] = ()
    was_stopped: bool = False
    """compat ended it, since it had seen enough."""
    cut_passes: int = 0
    cut_batches: int = 0
    """The size to which batches were cut, if any was."""
    whole_steps: int = 0
    """About how many backward passes the whole job makes, or zero where its loops do not say."""
    sites: tuple[CallSite, ...] = ()
    draws: tuple[Draw, ...] = ()
    starts: tuple[Start, ...] = ()
    schedules: tuple[Schedule, ...] = ()
    journal: tuple[Line, ...] = ()
    optimizers: tuple[Call, ...] = ()
    uses: tuple[Use, ...] = ()
    lines: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By `line_key`, the user's lines that lead to a call."""
    trace: tuple[TracedCall, ...] = ()
    loader: tuple[str, ...] = ()
    output: str = ""
    """The end of what it printed."""

    def of(self, *seen: Seen) -> list[Event]:
        return [event for event in self.events if event.seen in seen]


def line_key(api: str, place: str) -> str:
    return f"{api} at {place}"


@dataclass(frozen=True)
class Computed:
    """What a small program left in its variable `result`, as JSON, or where it stopped."""

    result: str = ""
    stop: Stop | None = None
    line: int = 0
