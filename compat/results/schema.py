"""What `results.json` holds. Every table, page and gate is a view of one `Run`."""

import unicodedata
from dataclasses import dataclass, field
from enum import StrEnum

FORMAT = 3
DRAWN = "drawn"


class Verdict(StrEnum):
    PASS = "pass"
    WRONG = "wrong"
    BLOCKED = "blocked"
    INCONCLUSIVE = "inconclusive"
    INVALID = "invalid"


class Kind(StrEnum):
    MISSING = "missing"
    SIGNATURE = "signature"
    RAISES = "raises"
    ABORTS = "aborts"
    NO_KERNEL = "no-kernel"
    WRONG_OUTPUT = "wrong-output"
    WRONG_GRADIENT = "wrong-gradient"
    WRONG_STATE = "wrong-state"

    @property
    def silent(self) -> bool:
        return self in (Kind.WRONG_OUTPUT, Kind.WRONG_GRADIENT, Kind.WRONG_STATE)


class Symptom(StrEnum):
    """What is wrong with the result of a call that runs. It ends the id of each silent finding."""

    VALUES = "values"
    DTYPE = "other-dtype"
    SHAPE = "other-shape"  # also another number of results
    NOT_FINITE = "not-finite"
    ABSENT = "absent"  # no result, gradient or buffer where there should be one
    LOST_WRITE = "lost-write"
    EXTRA_WRITE = "extra-write"
    DISTRIBUTION = "distribution"  # of random numbers


class Reach(StrEnum):
    """How ordinary the calls are that meet a finding, from most to least."""

    ORDINARY = "ordinary"
    SPELLING = "spelling"  # only another spelling of a call that was met
    FLOAT64 = "float64"  # only in float64
    OTHER_DTYPE = "other-dtype"  # only in half precision, or a stop only with integers, booleans or mixed dtypes
    NOT_FINITE = "not-finite"  # only with a NaN or an infinity in the input
    EDGE = "edge"  # only on empty or 0-d tensors
    LOADER = "loader"  # a name that the loader supplied so that a library imports


class Aspect(StrEnum):
    """The questions that a model's verdict is the sum of. docs/method.md explains each."""

    AS_WRITTEN = "as_written"
    EVAL_MODE = "eval_mode"
    FIRST_STEP = "first_step"
    LATER_STEPS = "later_steps"
    FLOAT32 = "float32"
    GROWN_WEIGHTS = "grown_weights"
    EVAL_AFTER_TRAINING = "eval_after_training"
    INITIAL_WEIGHTS = "initial_weights"
    RANDOM_DRAWS = "random_draws"
    CHECKPOINTS = "checkpoints"
    PUBLISHED_SIZE = "published_size"
    CALLS = "calls"
    # Only a script has the rest.
    COURSE = "course"
    DATA = "data"
    LOSSES = "losses"
    GRADIENTS = "gradients"
    UPDATES = "updates"
    SCHEDULE = "schedule"
    BUFFERS = "buffers"
    VALIDATION = "validation"
    READINGS = "readings"

    @property
    def words(self) -> str:
        return self.replace("_", " ")


MODEL_ASPECTS = tuple(Aspect)[: tuple(Aspect).index(Aspect.COURSE)]
SCRIPT_ASPECTS = (
    Aspect.AS_WRITTEN,
    *tuple(Aspect)[len(MODEL_ASPECTS) :],
    *(Aspect.CHECKPOINTS, Aspect.FLOAT32, Aspect.INITIAL_WEIGHTS, Aspect.RANDOM_DRAWS, Aspect.CALLS),
)


class Reply(StrEnum):
    """What an aspect says, from best to worst."""

    NOT_APPLICABLE = "not applicable"
    AGREES = "agrees"
    UNANSWERED = "unanswered"
    DIFFERS = "differs"


# Wrong numbers are worse than a stop, which a user at least sees.
BEST_TO_WORST = (Verdict.PASS, Verdict.INVALID, Verdict.INCONCLUSIVE, Verdict.BLOCKED, Verdict.WRONG)
# Among the calls of one operator, one that the reference rejects measures nothing, so any other outweighs it.
CALLS_BEST_TO_WORST = (None, Verdict.INVALID, *(each for each in BEST_TO_WORST if each is not Verdict.INVALID))
# A part of a model's run, such as its eval mode, that was not measured is no pass.
PARTS_BEST_TO_WORST = (Verdict.PASS, None, *BEST_TO_WORST[1:])


def more_ordinary(one: Reach, other: Reach) -> bool:
    return list(Reach).index(one) < list(Reach).index(other)


def same_form(name: str) -> str:
    """Names are compared in this form, since file systems and editors spell an accented letter in two ways."""
    return unicodedata.normalize("NFC", name)


# Of one model's stages. Here a stop comes first: a user meets it first, and `bridged` says what lies behind it.
STAGE_ORDER = (Verdict.PASS, Verdict.INCONCLUSIVE, Verdict.INVALID, Verdict.WRONG, Verdict.BLOCKED)


@dataclass(frozen=True)
class Finding:
    id: str
    """`API:KIND` or `API:KIND:CAUSE`, the same in every run. CAUSE joins the triggers and the symptom by `+`."""
    api: str
    kind: Kind
    message: str
    reach: Reach = Reach.ORDINARY
    call: str = ""
    """One call that meets it, as Python."""
    where: str = ""
    """The source file and line of that call, and the module that made it."""
    delta: float | None = None
    repro: str | None = None
    """The reproducer, relative to the run's folder."""
    check: str | None = None
    """The optional check that found it."""
    symptom: Symptom | None = None
    """None for a finding that is not silent."""
    calls: dict[str, float] = field(default_factory=dict)
    """By its digest, each call that shows the finding, and how far off it is: 0 where that is no number."""
    title: str = ""
    """The least call that shows it, and what goes wrong."""
    root_cause: str = ""
    """Findings that share it are one item of work."""
    least_call: str = ""
    """That call as JSON, from which it can be replayed. Empty where no single call shows the finding."""
    no_repro: str = ""
    """Why it has no reproducer."""
    location: str = ""
    """Where the candidate defines its API: a Python file and line, `compiled`, or the file that lacks it."""

    triggers: tuple[str, ...] = ()
    """What a call needs in order to meet it, as in its id."""
    met: bool = False
    """Whether a call that a model or a job really makes shows it."""


@dataclass(frozen=True)
class CheckResult:
    verdict: Verdict
    findings: tuple[str, ...] = ()
    cause: str = ""
    figures: dict[str, float] = field(default_factory=dict)
    """Measurements by their label, such as "compile seconds"."""
    reference_curves: tuple[tuple[float | None, ...], ...] = ()
    candidate_curves: tuple[tuple[float | None, ...], ...] = ()
    """For `converge`: the losses under each seed."""


@dataclass(frozen=True)
class AspectRow:
    answer: Reply
    reason: str = ""


@dataclass(frozen=True)
class Shimmed:
    verdict: Verdict
    cause: str = ""


@dataclass(frozen=True)
class RateCurve:
    """The learning rates of one optimizer or scheduler on both sides. A long curve is thinned out."""

    label: str
    steps: tuple[int, ...]
    reference: tuple[float | None, ...]
    candidate: tuple[float | None, ...]


@dataclass(frozen=True)
class ModelRow:
    """None stands for "not measured"."""

    name: str
    verdict: Verdict
    findings: tuple[str, ...] = ()
    """The findings that stop this model or change a value that it uses."""
    seconds: float = 0.0
    source: str = ""
    input: str = ""
    train: Verdict | None = None
    eval: Verdict | None = None
    precision: str | None = None
    """The precision that gave the verdict."""
    loss_delta: float | None = None
    gradient_delta: float | None = None
    cause: str = ""
    divergence: str = ""
    """The first place where the sides part."""
    bridged: Verdict | None = None
    """For a blocked model: its verdict once the blockers that have an exact bridge are crossed."""
    reference_losses: tuple[float | None, ...] = ()
    candidate_losses: tuple[float | None, ...] = ()
    """A loss that is not finite is None."""
    judged_steps: int | None = None
    """Later steps are shown, but the sides had drifted apart by rounding."""
    reference_step_seconds: float | None = None
    candidate_step_seconds: float | None = None
    timed_together: bool = False
    """False where the reference's time comes from the cache."""
    operators: tuple[str, ...] = ()
    checks: dict[str, CheckResult] = field(default_factory=dict)
    published_input: str = ""
    """The sample size for which the model was published, where its calls were replayed at that size too."""
    growth: float | None = None
    """How many times larger the weights were in the last step that was judged."""
    unreached: tuple[str, ...] = ()
    """Findings of wrong numbers in its operators that its own values never meet."""
    weights: str = ""
    """`DRAWN`, or the files that the model loaded them from."""
    aspects: dict[Aspect, AspectRow] = field(default_factory=dict)
    """The answers that the verdict is the sum of. A row that was first stored before format 3 has none."""
    loader: tuple[str, ...] = ()
    """The packages that it uses and that do not import under a plain swap, so that its verdict rests on the loader."""
    extent: str = ""
    """For a script, how much of it was run."""
    lines: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For a script, the user's files and lines that meet each of its findings."""
    rates: tuple[RateCurve, ...] = ()
    with_shims: Shimmed | None = None
    """For a model that fails without shims, how it did in a second run with all of them."""
    with_own_shims: Shimmed | None = None
    """The same with only the shims that answer its findings. A pass proves that it has no other fault."""

    @property
    def is_script(self) -> bool:
        return self.source in ("script", "job")


@dataclass(frozen=True)
class OperatorRow:
    """None stands for "not measured"."""

    api: str
    verdict: Verdict
    exists: Verdict | None = None
    call: Verdict | None = None
    forward: Verdict | None = None
    backward: Verdict | None = None
    second_order: Verdict | None = None
    delta: float | None = None
    findings: tuple[str, ...] = ()
    note: str = ""
    """Why it is `invalid` or `inconclusive`."""
    check: str | None = None
    """The optional check whose table it belongs in."""
    calls: tuple[str, ...] = ()
    """The digest of each call that both sides answered. One that no finding lists has agreed."""
    models: tuple[str, ...] = ()
    """The models that call it, where `compat ops` took its calls from models, which then have no rows."""
    as_used: Verdict | None = None
    """Its verdict over the calls that the run's models and jobs really made. None where none of them calls it."""
    documented: bool = True


@dataclass(frozen=True)
class BuildInfo:
    framework: str
    version: str
    python: str = ""
    build: str = ""
    """A digest of the framework's files: a rebuilt OneFlow keeps its version."""


@dataclass(frozen=True)
class Within:
    """What `--within` chose from the whole list, in all shards together. The models that it trains have rows."""

    seconds: float
    replayed: tuple[str, ...] = ()
    """The models that were not trained, and whose calls were among those to choose from."""
    left_out: tuple[str, ...] = ()
    """The scripts that were not run, and the models whose calls the reference could not record."""
    operators: int = 0
    trained_operators: int = 0
    checked_operators: int = 0
    """Those that were trained or replayed."""
    calls: int = 0
    checked_calls: int = 0

    @property
    def untrained(self) -> tuple[str, ...]:
        return (*self.replayed, *self.left_out)


@dataclass(frozen=True)
class Header:
    candidate: BuildInfo
    reference: BuildInfo
    device: str
    seed: int
    command: str = "run"
    """`run`, `ops` or `profile`."""
    steps: int = 3
    batch: int | None = None
    input: str | None = None
    """`batch` and `input` are None unless they override the recipes."""
    checks: tuple[str, ...] = ()
    limits: dict[str, float] = field(default_factory=dict)
    flags: dict[str, str] = field(default_factory=dict)
    """The candidate's `--env` settings and inherited ONEFLOW_* variables."""
    libraries: dict[str, str] = field(default_factory=dict)
    device_note: str = ""
    started: str = ""
    """ISO 8601, UTC."""
    seconds: float = 0.0
    planned: tuple[str, ...] = ()
    """The models (for `ops`, the operators) of this run or shard."""
    swept: tuple[str, ...] = ()
    """The operators of the runs of `ops` that were merged with this run of models."""
    definitions: dict[str, str] = field(default_factory=dict)
    """By model, a digest of its recipe and its own file; once it has run, `+` and one of its imports and data."""
    shards: tuple[int, ...] = (1,)
    shard_count: int = 1
    finished: bool = False
    migrated: bool = False
    """First stored in format 1: its ids name no symptom, and its `build` digests hold for one machine only."""
    pretrained: bool = False
    first_format: int = FORMAT
    """The format in which the results were first stored. A pass of an earlier one covers less."""
    whole: str = ""
    """For a shard, a digest of the names of the whole list that it was cut from."""
    shims: bool = False
    """Whether the candidate was judged with the shims on."""
    crashed: tuple[str, ...] = ()
    """The jobs on which compat itself failed."""
    within: Within | None = None


class FixState(StrEnum):
    FIXED = "fixed"
    STILL_THERE = "still there"
    UNANSWERED = "unanswered"


@dataclass(frozen=True)
class Rechecked:
    state: FixState
    remark: str = ""


@dataclass(frozen=True)
class Recheck:
    """What `compat recheck` learnt of an earlier run's findings. Its run answers only for its own rows."""

    findings: dict[str, Rechecked]
    uncovered: tuple[str, ...] = ()
    """The findings that the earlier run did not have."""
    freed: tuple[str, ...] = ()
    """The models that failed, and now pass."""
    not_run: tuple[str, ...] = ()
    """The other models all of whose findings are fixed."""
    aside: tuple[str, ...] = ()
    """Faults of calls that the earlier run never made, and that have no trigger in common with its findings."""

    @property
    def succeeded(self) -> bool:
        return not self.uncovered and all(each.state is FixState.FIXED for each in self.findings.values())


@dataclass(frozen=True)
class Run:
    format: int
    run: Header
    models: tuple[ModelRow, ...]
    operators: tuple[OperatorRow, ...]
    findings: tuple[Finding, ...]
    checks: dict[str, CheckResult] = field(default_factory=dict)
    """The checks that run once per run, not once per model."""
    recheck: Recheck | None = None
