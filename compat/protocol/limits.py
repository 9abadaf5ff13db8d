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
# To see whether both sides agree without the ties, a call's values are moved by this much, and a model's by this.
PARTING_A_CALL, PARTING_A_MODEL = 1e-3, 1e-7
# Float32's rounding can have tipped a value over an edge if moving the reference's weights by one of these many
# roundings changes its own result by this share of the difference.
TIPPING_ROUNDINGS, TIPPING_SHARE = (32, -32, 128, -128), 0.3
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
# A graph trains at a large rate, so that its float32 weights show their updates.
GRAPH_LEARNING_RATE = 2.0**-4
# Any other training takes the power of two within these bounds at which the loss should fall by this share in a step.
LEAST_RATE, MOST_RATE, FALL_IN_A_STEP = 2.0**-30, 2.0**-7, 0.01
# A weight that starts as a constant is drawn with this deviation: a zeroed head or gain would hide all behind it.
LEAST_DEVIATION = 0.02
# The weights grow by the first of these factors at which the outputs grow no more than training could make them.
GROWTHS, MOST_OUTPUT_GROWTH = (4.0, 2.0, 1.5, 1.25), 1e4
# The values that a model's calls are given are kept for their replays, up to this many bytes.
CAPTURE_BYTES = 2 << 30
# Two equal draws with this much information in them are no coincidence.
ENOUGH_BITS = 64
# A gradient this small beside the typical one is zero in exact arithmetic, so its relative error means nothing.
GRADIENT_FLOOR = 1e-2
STANDARD_ERRORS = 7.0
# Initial weights that are this many standard errors apart are drawn again, until there are this many values.
DOUBTFUL_ERRORS, ENOUGH_VALUES = 4.0, 4096
# Fewer values than this say nothing of their distribution.
FEWEST_VALUES = 8
# To get enough values, a model is built at most this often.
MOST_BUILDS = 32

# Training alone takes this many steps under each of these many seeds, on batches of at least this size.
ALONE_STEPS, ALONE_SEEDS, ALONE_BATCH = 100, 3, 16
# It uses the first of these rates at which the reference learns under every seed.
ALONE_RATES = (0.1, 0.02, 0.004, 0.0008)
# A curve ends at the median of its last steps, and is smoothed over a few on the way.
LAST_STEPS, SMOOTHED_STEPS = 20, 5
# The reference has learnt if its loss falls to this share of the first.
LEARNT = 0.5
# On the way, its loss may rise above the first by this share of it.
LEAP = 0.25
# The candidate may end outside the reference's band by the band's width, and by this share of the loss's fall.
BAND_MARGIN = 0.15

# A fix must hold on tensors of this many values too.
LARGE_TENSOR = 1 << 20
# The gate. Growth by this factor is far worse, which leaves room for the baseline's rounding, so that tenfold counts.
FAR_WORSE = 5.0
# A step that loses fewer seconds than this is no slowdown, whatever the ratio: a busy machine does as much.
NOISE_SECONDS = 0.1
# Laps in one process can agree more closely than two processes ever do, so a profile's spread counts as at least this.
LEAST_SPREAD = 0.1

STATED = {"float64": MODEL_FLOAT64, "float64, one call": CALL_FLOAT64, "float32, at least": FLOAT32}

# A script is stopped after this many backward passes. It is stopped sooner once its calls have given this many values,
# but not before its third step, unless they have given five times as many.
SCRIPT_STEPS, SCRIPT_WORK, LEAST_SCRIPT_STEPS, MOST_SCRIPT_WORK = 100, 300_000_000, 3, 1_500_000_000
MOST_EVENTS = 50_000
# A pass over a loader of more batches than this is cut to a few steps and its last batch.
SHORT_PASS, STEPS_IN_A_PASS, MOST_BATCHES_IN_A_STEP = 16, 3, 256
# A batch of more values than this is cut, but not to fewer samples than this. Its pass then has one step.
BATCH_VALUES, FEWEST_SAMPLES = 1 << 18, 4
# Two equal shuffles of this many samples are no coincidence.
SHORTEST_SHUFFLE = 12
# A schedule is followed for at most this many steps, and for this many where nothing says how long it is.
LONGEST_SCHEDULE, USUAL_SCHEDULE = 1_000_000, 10_000
