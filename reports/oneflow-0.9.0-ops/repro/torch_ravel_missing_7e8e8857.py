# torch.ravel is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.ravel exists')
try:
    found = pkgutil.resolve_name('oneflow.ravel')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
