# torch.vdot is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.vdot exists')
try:
    found = pkgutil.resolve_name('oneflow.vdot')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
