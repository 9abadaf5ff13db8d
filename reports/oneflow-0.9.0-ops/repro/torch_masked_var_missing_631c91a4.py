# torch.masked.var is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.masked.var exists')
try:
    found = pkgutil.resolve_name('oneflow.masked.var')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
