# torch.copysign is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.copysign exists')
try:
    found = pkgutil.resolve_name('oneflow.copysign')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
