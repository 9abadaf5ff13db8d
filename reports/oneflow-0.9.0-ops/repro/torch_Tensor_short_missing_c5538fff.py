# torch.Tensor.short is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.Tensor.short exists')
try:
    found = pkgutil.resolve_name('oneflow.Tensor.short')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
