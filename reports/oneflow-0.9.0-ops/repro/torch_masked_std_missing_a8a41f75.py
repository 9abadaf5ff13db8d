# torch.masked.std is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.masked.std exists')
try:
    found = pkgutil.resolve_name('oneflow.masked.std')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
