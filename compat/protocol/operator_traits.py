"""All that compat knows of particular operators. It says what a call means, never how far off it may be."""

import re
from enum import Enum

BACKWARD = "torch.Tensor.backward"
OPTIMIZER = "torch.optim.SGD"
SAVE_STATE, LOAD_STATE = "torch.nn.Module.state_dict", "torch.nn.Module.load_state_dict"

OPTIMIZERS, SCHEDULERS = "torch.optim", "torch.optim.lr_scheduler"
MACHINERY = (OPTIMIZERS, SCHEDULERS, "torch.utils.data", "torch.amp", "torch.cuda.amp")
"""The namespaces of the classes that a training job uses beside its model."""
CLIPPINGS = ("torch.nn.utils.clip_grad_norm_", "torch.nn.utils.clip_grad_value_")
MODULE_METHODS = ("load_state_dict", "state_dict", "train", "eval", "to", "requires_grad_")
"""They hand out or change what a module holds."""
READINGS = {f"torch.Tensor.{name}" for name in ("item", "tolist", "numpy", "__float__", "__int__", "__bool__")}
"""They turn a tensor into Python's or NumPy's numbers."""


class Distribution(Enum):
    UNIT = "uniform from 0 to 1"
    STANDARD = "standard normal"
    BERNOULLI = "ones with the chance that a tensor gives"
    BERNOULLI_FILL = "ones with one chance for all"
    PERMUTATION = "permutation"
    INTEGERS = "integers"
    INTEGERS_LIKE = "integers, after a tensor"
    NORMAL = "normal"
    NORMAL_FILL = "normal, after a tensor"
    TRUNCATED = "truncated normal"
    UNIFORM_FILL = "uniform between `from` and `to`"
    UNIFORM_INIT = "uniform between `a` and `b`"
    EXPONENTIAL = "exponential"


DROPOUTS = {
    **{f"torch.nn.Dropout{suffix}": rank for rank, suffix in enumerate(("", "1d", "2d", "3d"))},
    **{f"torch.nn.functional.dropout{suffix}": rank for rank, suffix in enumerate(("", "1d", "2d", "3d"))},
    "torch.dropout": 0,
}
"""Each dropout, and how many trailing dimensions share one draw."""

DRAWS = {
    **dict.fromkeys(("torch.rand", "torch.rand_like"), Distribution.UNIT),
    **dict.fromkeys(("torch.randn", "torch.randn_like"), Distribution.STANDARD),
    **dict.fromkeys(("torch.bernoulli", "torch.Tensor.bernoulli"), Distribution.BERNOULLI),
    **dict.fromkeys(("torch.Tensor.normal_", "torch.nn.init.normal_"), Distribution.NORMAL_FILL),
    "torch.Tensor.bernoulli_": Distribution.BERNOULLI_FILL,
    "torch.randperm": Distribution.PERMUTATION,
    "torch.randint": Distribution.INTEGERS,
    "torch.randint_like": Distribution.INTEGERS_LIKE,
    "torch.normal": Distribution.NORMAL,
    "torch.Tensor.uniform_": Distribution.UNIFORM_FILL,
    "torch.Tensor.exponential_": Distribution.EXPONENTIAL,
    "torch.nn.init.trunc_normal_": Distribution.TRUNCATED,
    "torch.nn.init.uniform_": Distribution.UNIFORM_INIT,
}
"""The other random calls whose numbers both sides can share."""

_DECORATORS = (
    *("jit.script", "jit.ignore", "jit.unused", "jit.export", "jit.interface", "jit._overload_method"),
    *("jit._overload", "jit._script_if_tracing", "jit.script_if_tracing", "fx.wrap", "compiler.disable"),
)
DECORATORS = {f"torch.{name}" for name in _DECORATORS}
"""They compute nothing, and must hand their function back."""

CHECKPOINT = "torch.utils.checkpoint.checkpoint"
SEEDING = ("torch.manual_seed", "torch.set_rng_state")
"""After one of these, a generator gives numbers that it may have given before."""

IDLE_COUNTER = "num_batches_tracked"
"""A normalisation counts its batches in this buffer, and by default never reads it."""

ALLOCATIONS = {"torch.empty", "torch.empty_like", "torch.Tensor.new_empty"}

VIEWS = re.compile(
    r"\.(view(_as)?|reshape(_as)?|(un)?flatten|ravel|chunk|(tensor_|[hvd])?split|unbind|expand(_as)?|broadcast_to|permute"
    r"|transpose|swap(axes|dims)|movedim|m?[tT]|(un)?squeeze|narrow|select|diagonal|unfold|as_strided|detach|__getitem__"
    r"|contiguous|to|float|type(_as)?|from_numpy|as_tensor|numpy)$"
)
"""Their results can share memory with their first tensor."""

READS_BYTES = {"torch.Tensor.view", "torch.frombuffer", "torch.from_file"}
"""A dtype tells them how to read memory that is there already."""

METADATA = {f"torch.Tensor.{name}" for name in ("shape", "ndim", "size", "dim", "numel", "__len__")}
"""Their answers do not depend on a tensor's values."""

LAYOUT_QUESTIONS = {"torch.Tensor.is_contiguous", "torch.Tensor.stride"}

NOT_OPERATORS = re.compile(
    r"torch\.(_|set_|get_|use_|are_|is_\w*(enabled|available)|clear_|(manual_|initial_)?seed|save|load|compile)"
    r"|torch\.Tensor\.(backward|register_|retain_grad|data_ptr|cuda|pin_memory|share_memory_|\w*storage)"
)
"""They read or change the framework's state, and would do so to the worker in a replay."""

NEEDS_STRUCTURE = re.compile(
    r"searchsorted|bucketize|[Uu]npool|ctc_loss|CTCLoss|as_strided|multinomial|\.set_$|segment_reduce|sparse"
    r"|cholesky|triangular|eig|svd|qr$|ldl|\.lu|lstsq|pinv|householder|matrix_rank|lowrank|lobpcg"
    r"|native_batch_norm"
)
"""Their results are defined only for special input, such as a sorted one, which PyTorch does not check."""

MODULE_FUNCTIONS = {
    "upsample": "interpolate",
    "upsamplingnearest2d": "upsamplenearest",
    "upsamplingbilinear2d": "upsamplebilinear",
}
"""By their stems, the modules whose functionals have another name."""

DIMENSION = re.compile(r"dims?\d?|(start|end)_dim|axis\d?|dimension|source|destination")
"""The parameters that name a dimension."""

UNINITIALISED = re.compile(r"empty|resize")
"""Their results hold whatever was in memory."""

ORDERING = re.compile(r"\.(arg)?(sort|topk|(nan)?median|mode|kthvalue|(cum)?max|(cum)?min)$")
"""They return indices into their first tensor. Among equal values, any of the indices is right."""

SIZING = re.compile(r"interpolate|[Uu]psampl|[Ff]ractional")
"""A float among their settings decides the size of the result."""


def shares_draws(api: str) -> bool:
    return api in DROPOUTS or api in DRAWS


def is_initialiser(api: str) -> bool:
    return api.startswith("torch.nn.init.")


def writes_in_place(api: str) -> bool:
    name = api.rpartition(".")[2]
    if not name.startswith("__"):
        return name.endswith("_") and name != "requires_grad_"  # It sets a flag, and writes no value.
    return name == "__setitem__" or (name.startswith("__i") and name not in ("__int__", "__invert__"))
