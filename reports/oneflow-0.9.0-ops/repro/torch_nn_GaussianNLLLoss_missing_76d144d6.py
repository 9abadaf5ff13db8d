# torch.nn.GaussianNLLLoss is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.GaussianNLLLoss exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.GaussianNLLLoss')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
