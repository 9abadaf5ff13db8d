# torch.scalar_tensor is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.scalar_tensor exists')
try:
    found = pkgutil.resolve_name('oneflow.scalar_tensor')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
