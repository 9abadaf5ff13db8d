# torch.nn.HuberLoss is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.HuberLoss exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.HuberLoss')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
