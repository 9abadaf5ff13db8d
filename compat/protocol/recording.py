"""What a side is asked to do with a model, and what it reports."""

from dataclasses import dataclass, field
from enum import Enum

from compat.protocol.calls import CallSite, Signature
from compat.protocol.features import Mention
from compat.protocol.fingerprint import Fingerprint
from compat.protocol.recipe import Recipe
from compat.protocol.samples import Sample
from compat.protocol.stops import Stop

# A framework may keep these in float32 whatever the model's precision, so they are values that float32 holds exactly.
LEARNING_RATE = 2.0**-14
MOMENTUM = 0.875


class Mode(str, Enum):
    EAGER = "eager"
    GRAPH = "graph"
    STEADY = "steady"  # eager, with the same draws at each step, as in a graph
    PENALTY = "penalty"  # trains on the input's gradient
    OUTLINE = "outline"  # only records the calls
    ALONE = "alone"  # with its own weights and random numbers, and a new batch at each step; only records the loss


@dataclass(frozen=True)
class Moments:
    mean: float
    deviation: float


@dataclass(frozen=True)
class Survey:
    """What the reference learns from the model's own initialisation."""

    weights: dict[str, Moments] = field(default_factory=dict)
    stop: Stop | None = None
    fixed: tuple[str, ...] = ()
    """The parameters and buffers that start from the same values under every seed."""
    growth: float = 1.0
    """How many times larger its weights can be while its outputs stay of a size that training could reach."""
    origin: str = ""
    """In words, the files whose weights the model loads and keeps."""
    blocked_download: bool = False
    warm_up: bool = False
    """The model makes some of its parameters in its first forward."""


@dataclass(frozen=True)
class Capture:
    """Keep the model's own values as files in `folder`: in eval mode, in the last free step and in the grown one."""

    folder: str
    keys: tuple[str, ...] | None = None
    """The keys or the APIs of the calls that are wanted; None for all."""


@dataclass(frozen=True)
class Setup:
    recipe: Recipe
    shape: tuple[int, ...]
    seed: int
    precision: str = "float32"
    weights: dict[str, Moments] = field(default_factory=dict)
    signatures: dict[str, tuple[Signature, ...]] = field(default_factory=dict)
    """PyTorch's signatures, by which the candidate respells a call that it rejects."""
    record_calls: bool = False
    capture: Capture | None = None
    watch_modules: bool = False
    twin: bool = False
    """Seed the framework's own generator differently, to show randomness that is not shared."""
    jitter: float = 0.0
    """Disturb each weight by this share of itself, to show how much rounding matters."""
    learning_rate: float = LEARNING_RATE
    float32_settings: bool = False
    """In float64, round an eps or a slope as a framework does that keeps it in float32."""
    other_layout: str = ""
    """A file and line. The tensor whose layout is asked for there is first laid out in another way."""
    mode: Mode = Mode.EAGER
    growth: float = 0.0
    """After the free steps, load equal weights this many times larger, and take one more. Zero for no such step."""
    lost_writes: tuple[str, ...] = ()
    """These APIs get a copy of their first tensor, so that what they write to it is lost."""
    survey_weights: bool = False
    """Report the statistics of the model's own initial weights."""
    renamed: dict[str, str] = field(default_factory=dict)
    """For a port: the original's name of each parameter and buffer."""
    warm_up: bool = False
    """Building ends with one forward, in which the model makes the parameters that it still lacks."""
    fresh_draws: bool = False
    """Each shared draw is new, even where the framework's own generator repeats itself."""
    parted: tuple[str, ...] = ()
    """These APIs get their first tensor with its equal values moved apart, alike on both sides."""


@dataclass(frozen=True)
class Initialisations:
    """Build the model this many times, each with other random numbers of the framework's own."""

    setup: Setup
    count: int
    names: tuple[str, ...]


@dataclass(frozen=True)
class Program:
    """A model's source with an `observe()` that trains it, and returns arrays by their role and name."""

    source: str
    recipe: Recipe
    signatures: dict[str, tuple[Signature, ...]] = field(default_factory=dict)
    fresh_draws: bool = False


@dataclass(frozen=True)
class Step:
    loss: Fingerprint
    outputs: tuple[Fingerprint, ...]
    gradients: dict[str, Fingerprint]
    weights: dict[str, Fingerprint]
    buffers: dict[str, Fingerprint]
    seconds: float = 0.0
    left: dict[str, Fingerprint] = field(default_factory=dict)
    """The tensors that the forward left in attributes of the model's modules, such as an auxiliary loss."""


@dataclass(frozen=True)
class ModuleOutput:
    name: str
    """For people, and different for each call and direction."""
    kind: str
    """The module's class."""
    where: str
    value: Fingerprint
    features: tuple[Mention, ...] = ()
    """Those of the framework that its class uses."""


@dataclass(frozen=True)
class Draw:
    """One random call."""

    api: str
    where: str
    module: str
    repeats: int | None
    """Which earlier draw of this pass the framework's own generator gave again."""
    after: str
    """The last call that seeded or restored a generator; the backward, for a draw that it makes."""


@dataclass(frozen=True)
class Checkpoint:
    """What came of saving the model's state, and loading another."""

    keys: tuple[str, ...]
    not_saved: tuple[str, ...] = ()
    not_loaded: tuple[str, ...] = ()


@dataclass(frozen=True)
class Stage:
    """What came of building, evaluating, training, or the step on grown weights."""

    stop: Stop | None = None
    crossed: tuple[Stop, ...] = ()
    """Blockers that were bridged, so that the stage went on."""
    weights: dict[str, Fingerprint] = field(default_factory=dict)
    """As they were before the first step."""
    learning_rate: float = LEARNING_RATE
    outputs: tuple[Fingerprint, ...] = ()
    steps: tuple[Step, ...] = ()
    sites: tuple[CallSite, ...] = ()
    modules: tuple[ModuleOutput, ...] = ()
    """What left each module, and the gradient that left it, in the order in which they did."""
    declined: tuple[str, ...] = ()
    """Names that the model asked about, and did without."""
    initial: dict[str, Sample] = field(default_factory=dict)
    draws: tuple[Draw, ...] = ()
    checkpoint: Checkpoint | None = None
    inputs: tuple[tuple[int, ...], ...] = ()
    """The shapes of the tensors, where the model's file supplies them."""
    half_precision: dict[str, str] = field(default_factory=dict)
    """The dtype of each call that gave half precision, by its API and place."""
    left: dict[str, Fingerprint] = field(default_factory=dict)
    """In eval mode, the same as a step's `left`."""
    has_late_calls: bool = False
    """Whether the model made a call from a place that neither the first evaluation nor the first step reached."""
    loader: tuple[str, ...] = ()
    """The packages that the model uses and that import only because compat's loader helps them."""


@dataclass(frozen=True)
class Pass:
    """All the stages in one precision. A stage that could not start has the stop of the build."""

    build: Stage
    eval: Stage
    train: Stage
    grown: Stage = field(default_factory=Stage)
    after: Stage = field(default_factory=Stage)
    """Eval mode again, once the model has trained."""

    @property
    def stages(self) -> tuple[Stage, ...]:
        return self.build, self.eval, self.train, self.grown, self.after

    @property
    def sites(self) -> list[CallSite]:
        return [site for stage in self.stages for site in stage.sites]


@dataclass(frozen=True)
class Recording:
    single: Pass
    double: Pass | None
    """None where float32 already stopped."""


@dataclass(frozen=True)
class Provenance:
    """What the models of a worker have depended on."""

    files: dict[str, str]
    variables: dict[str, str]
    """Like `files`, it holds a digest for each name."""
    supplied: tuple[str, ...]
    tainted: bool
    """The model changed the framework itself, so the worker must not serve another."""
    dedicated: bool = False
    """It holds what this model's packages lacked as they imported, which another model must not inherit."""


@dataclass(frozen=True)
class Greeting:
    framework: str
    version: str
    python: str
    identity: str
    """Changes whenever a file that the framework's import loads does. It holds on this machine only."""
    gpu_bytes: int = 0
    package: str = ""
    """The folder that the framework was imported from."""
    other_files: tuple[str, ...] = ()
    """The files of the build that lie outside that folder."""
