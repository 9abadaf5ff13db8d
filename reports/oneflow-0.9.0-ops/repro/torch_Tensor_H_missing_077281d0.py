# torch.Tensor.H is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.Tensor.H exists')
try:
    found = pkgutil.resolve_name('oneflow.Tensor.H')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
