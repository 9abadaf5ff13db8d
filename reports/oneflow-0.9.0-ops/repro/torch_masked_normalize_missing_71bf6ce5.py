# torch.masked.normalize is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.masked.normalize exists')
try:
    found = pkgutil.resolve_name('oneflow.masked.normalize')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
