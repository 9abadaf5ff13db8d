# torch.nn.PoissonNLLLoss is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.PoissonNLLLoss exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.PoissonNLLLoss')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
