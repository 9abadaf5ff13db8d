# torch.Tensor.char is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.Tensor.char exists')
try:
    found = pkgutil.resolve_name('oneflow.Tensor.char')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
