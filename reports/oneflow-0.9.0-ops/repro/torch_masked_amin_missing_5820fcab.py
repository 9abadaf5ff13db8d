# torch.masked.amin is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.masked.amin exists')
try:
    found = pkgutil.resolve_name('oneflow.masked.amin')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
