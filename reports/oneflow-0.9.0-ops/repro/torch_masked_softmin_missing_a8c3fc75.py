# torch.masked.softmin is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.masked.softmin exists')
try:
    found = pkgutil.resolve_name('oneflow.masked.softmin')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
