# torch.angle is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.angle exists')
try:
    found = pkgutil.resolve_name('oneflow.angle')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
