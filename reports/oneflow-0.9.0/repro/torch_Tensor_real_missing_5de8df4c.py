# torch.Tensor.real is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.Tensor.real exists')
try:
    found = pkgutil.resolve_name('oneflow.Tensor.real')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
