# torch.rot90 is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.rot90 exists')
try:
    found = pkgutil.resolve_name('oneflow.rot90')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
