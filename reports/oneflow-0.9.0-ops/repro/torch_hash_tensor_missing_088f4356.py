# torch.hash_tensor is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.hash_tensor exists')
try:
    found = pkgutil.resolve_name('oneflow.hash_tensor')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
