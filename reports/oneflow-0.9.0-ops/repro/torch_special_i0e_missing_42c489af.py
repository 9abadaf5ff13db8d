# torch.special.i0e is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.special.i0e exists')
try:
    found = pkgutil.resolve_name('oneflow.special.i0e')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
