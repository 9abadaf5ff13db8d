# torch.masked.median is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.masked.median exists')
try:
    found = pkgutil.resolve_name('oneflow.masked.median')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
