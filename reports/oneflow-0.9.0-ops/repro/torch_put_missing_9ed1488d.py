# torch.put is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.put exists')
try:
    found = pkgutil.resolve_name('oneflow.put')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
