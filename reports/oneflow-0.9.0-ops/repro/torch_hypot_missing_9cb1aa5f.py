# torch.hypot is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.hypot exists')
try:
    found = pkgutil.resolve_name('oneflow.hypot')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
