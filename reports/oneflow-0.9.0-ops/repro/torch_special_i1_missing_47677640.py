# torch.special.i1 is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.special.i1 exists')
try:
    found = pkgutil.resolve_name('oneflow.special.i1')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
