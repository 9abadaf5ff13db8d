# torch.linalg.pinv is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.linalg.pinv exists')
try:
    found = pkgutil.resolve_name('oneflow.linalg.pinv')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
