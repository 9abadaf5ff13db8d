# torch.Tensor.mH is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.Tensor.mH exists')
try:
    found = pkgutil.resolve_name('oneflow.Tensor.mH')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
