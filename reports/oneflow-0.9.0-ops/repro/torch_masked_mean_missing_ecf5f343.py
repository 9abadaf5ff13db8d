# torch.masked.mean is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.masked.mean exists')
try:
    found = pkgutil.resolve_name('oneflow.masked.mean')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
