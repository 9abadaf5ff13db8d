# torch.masked.cumsum is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.masked.cumsum exists')
try:
    found = pkgutil.resolve_name('oneflow.masked.cumsum')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
