# torch.unravel_index is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.unravel_index exists')
try:
    found = pkgutil.resolve_name('oneflow.unravel_index')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
