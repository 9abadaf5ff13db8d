# torch.linalg.vecdot is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.linalg.vecdot exists')
try:
    found = pkgutil.resolve_name('oneflow.linalg.vecdot')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
