# torch.nonzero_static is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nonzero_static exists')
try:
    found = pkgutil.resolve_name('oneflow.nonzero_static')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
