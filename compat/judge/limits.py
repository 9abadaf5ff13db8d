"""Every limit of the method. None belongs to a model or an operator; docs/method.md gives the reasons."""

MODEL_FLOAT64 = 1e-5
CALL_FLOAT64 = 1e-6
FLOAT32 = 2e-4
HALF = 2e-2

# A float32 result may be this many times further off than the reference's own float32 is from its float64.
NOISE_FACTOR = 30.0
# Past this, float32's noise would hide the faults that matter.
TOO_NOISY = 1e-2
# How much a difference that is only rounding may grow in one step. A deep net with small batch norms reaches 1e5.
GROWTH = 1e6
# An activation that falls on the other side of a kink moves a gradient at once. The chance of that is about the
# outputs' difference times the number of activations. Under the first chance it is ruled out; past the second it is
# likely enough that, after the first step, a gradient's jump is the start of drift.
KINK_FREE, KINK_LIKELY = 1e-4, 3e-2
# So few steps stay together, unless by a chance that another seed does not repeat.
STEADY_STEPS = 3
# A gradient this small beside the typical one is zero in exact arithmetic, so its relative error means nothing.
GRADIENT_FLOOR = 1e-2
STANDARD_ERRORS = 7.0

STATED = {"float64": MODEL_FLOAT64, "float64, one call": CALL_FLOAT64, "float32, at least": FLOAT32}
