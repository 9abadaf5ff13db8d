# torch.frac is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.frac exists')
try:
    found = pkgutil.resolve_name('oneflow.frac')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
