# torch.Tensor.cdouble is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.Tensor.cdouble exists')
try:
    found = pkgutil.resolve_name('oneflow.Tensor.cdouble')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
