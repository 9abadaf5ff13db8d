# torch.masked.prod is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.masked.prod exists')
try:
    found = pkgutil.resolve_name('oneflow.masked.prod')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
