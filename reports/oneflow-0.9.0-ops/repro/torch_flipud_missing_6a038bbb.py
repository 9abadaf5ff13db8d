# torch.flipud is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.flipud exists')
try:
    found = pkgutil.resolve_name('oneflow.flipud')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
