# torch.i0 is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.i0 exists')
try:
    found = pkgutil.resolve_name('oneflow.i0')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
