# torch.masked.argmin is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.masked.argmin exists')
try:
    found = pkgutil.resolve_name('oneflow.masked.argmin')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
