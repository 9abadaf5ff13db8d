# torch.linalg.tensorinv is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.linalg.tensorinv exists')
try:
    found = pkgutil.resolve_name('oneflow.linalg.tensorinv')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
