# torch.nextafter is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nextafter exists')
try:
    found = pkgutil.resolve_name('oneflow.nextafter')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
