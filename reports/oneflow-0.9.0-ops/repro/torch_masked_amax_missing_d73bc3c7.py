# torch.masked.amax is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.masked.amax exists')
try:
    found = pkgutil.resolve_name('oneflow.masked.amax')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
