"""Every request that a worker answers, with the types of its argument and of its reply."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from compat.protocol.calls import Call
from compat.protocol.names import Description
from compat.protocol.recipe import Recipe
from compat.protocol.recording import Greeting, Initialisations, Program, Provenance, Setup, Stage, Survey
from compat.protocol.replay import (
    Expectations,
    Laps,
    Outcome,
    Question,
    Replay,
    Script,
    Seeds,
    Transcript,
    Turn,
    Verification,
)
from compat.protocol.script_run import Computed, ScriptRequest, ScriptRun

Argument = TypeVar("Argument")
Reply = TypeVar("Reply")


@dataclass(frozen=True)
class Request(Generic[Argument, Reply]):
    name: str
    argument: type[Argument]
    reply: type[Reply]


_NOTHING = type(None)

GREET = Request("greet", _NOTHING, Greeting)
TRIM = Request("trim", _NOTHING, _NOTHING)

# One model. It is built, then evaluated and trained, and at last released.
COUNT_PARAMETERS = Request("count parameters", Recipe, int)
INITIALISE = Request("initialise", Initialisations, Stage)
OBSERVE = Request("observe", Program, Outcome)
SURVEY = Request("survey", Setup, Survey)
PARAMETER_ORDER = Request("parameter order", Setup, dict[str, tuple[int, ...]])
BUILD = Request("build", Setup, Stage)
EVALUATE = Request("evaluate", _NOTHING, Stage)
TRAIN = Request("train", int, Stage)
GROW = Request("grow", _NOTHING, Stage)
EVALUATE_AGAIN = Request("evaluate again", _NOTHING, Stage)
RELEASE = Request("release", _NOTHING, Provenance)

# One training script, after which the worker is released and ended.
RUN_SCRIPT = Request("run script", ScriptRequest, ScriptRun)
COMPUTE = Request("compute", Script, Computed)

# One call.
EXPECT = Request("expect", Question, Expectations)
REPLAY = Request("replay", Replay, Outcome)
TRANSCRIBE = Request("transcribe", Replay, Transcript)
VERIFY = Request("verify", Script, Verification)
DESCRIBE = Request("describe", str, Description)
LOCATE = Request("locate", tuple[str, ...], tuple[str, ...])
TAKE_TURN = Request("take turn", Turn, Laps)

# PyTorch's own test data.
OPERATOR_NAMES = Request("operator names", _NOTHING, tuple[str, ...])
OPERATOR_CALLS = Request("operator calls", str, Seeds)
OPTIMIZER_CALLS = Request("optimizer calls", _NOTHING, tuple[Call, ...])
