# torch.masked.sum is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.masked.sum exists')
try:
    found = pkgutil.resolve_name('oneflow.masked.sum')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
