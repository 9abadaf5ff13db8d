# torch.masked.norm is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.masked.norm exists')
try:
    found = pkgutil.resolve_name('oneflow.masked.norm')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
