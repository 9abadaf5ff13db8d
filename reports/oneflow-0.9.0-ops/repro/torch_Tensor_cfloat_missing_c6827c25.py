# torch.Tensor.cfloat is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.Tensor.cfloat exists')
try:
    found = pkgutil.resolve_name('oneflow.Tensor.cfloat')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
