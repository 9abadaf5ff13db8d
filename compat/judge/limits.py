"""Every limit of the method. None belongs to a model or an operator; docs/method.md gives the reasons."""

MODEL_FLOAT64 = 1e-5
CALL_FLOAT64 = 1e-6
FLOAT32 = 2e-4
HALF = 2e-2
BFLOAT = 6e-2
INTEGERS = 1e-12

# In float64, a framework that keeps its settings in float32 may be as far off as this many float32 roundings.
SETTINGS_FACTOR = 4.0
# A single number can be small by cancellation, and its noise can be small by luck.
SCALAR_FACTOR = 10.0
# A result this small beside values of ordinary size is zero in exact arithmetic.
NUMERICALLY_ZERO = 1e-10
ZERO_MEAN_SQUARE = 1e-14
# A weight's own rounding, under which no update can be read from two of its sketches.
RESOLUTION = {"float64": 1e-13, "float32": 1e-6}
FLOAT32_ROUNDING = 2.0**-23
# Enough to part equal values, and in float32 also those that only its rounding makes equal.
TIE_JITTER = {"float64": 1e-12, "float32": 1e-6}
# A difference is a tie if parting equal values moves the reference's own result by this share of it.
TIE_SHARE = 0.1
# A reproducer's repeated values make ties. It must show the fault, and nothing this many times larger.
REPRODUCER_FACTOR = 100.0
# A random call's reproducer allows this share of the limit, so that another draw does not let the fault through.
REPRODUCER_SHARE = 0.7
# A reproducer that is a whole model allows this share of the difference that it shows.
PROGRAM_SHARE = 0.1
# A fault of a call that a model uses leaves at least this share of itself in the model's results.
TRACE = 1e-4

# A float32 result may be this many times further off than the reference's own float32 is from its float64.
NOISE_FACTOR = 30.0
# Past this, float32's noise would hide the faults that matter.
TOO_NOISY = 1e-2
# A float32 difference past this is no agreement, even where noise explains it.
BLURRED = 1e-3
# A whole model's float32 gradients can be far off by rounding alone. Only more than this says anything.
GROSS = 0.3
# A graph's second update, the first to hold momentum, is judged by its median difference.
MOMENTUM = 0.1
# How much a difference that is only rounding may grow in one step. A deep net with small batch norms reaches 1e5.
GROWTH = 1e6
# An activation that falls on the other side of a kink, as of a ReLU, moves a gradient at once. Where the outputs
# agree this closely, none does.
SAME_OUTPUTS = 1e-11
# So few steps stay together, unless by a chance that another seed does not repeat.
STEADY_STEPS = 3
# A gradient this small beside the typical one is zero in exact arithmetic, so its relative error means nothing.
GRADIENT_FLOOR = 1e-2
STANDARD_ERRORS = 7.0
# Initial weights that are this many standard errors apart are drawn again, until there are this many values.
DOUBTFUL_ERRORS, ENOUGH_VALUES = 4.0, 4096
# Fewer values than this say nothing of their distribution.
FEWEST_VALUES = 8

# Training alone. The reference has learnt if its loss falls to this share of the first.
LEARNT = 0.5
# On the way, its loss may rise above the first by this share of it.
LEAP = 0.25
# The candidate may end outside the reference's band by the band's width, and by this share of the loss's fall.
BAND_MARGIN = 0.15

STATED = {"float64": MODEL_FLOAT64, "float64, one call": CALL_FLOAT64, "float32, at least": FLOAT32}
