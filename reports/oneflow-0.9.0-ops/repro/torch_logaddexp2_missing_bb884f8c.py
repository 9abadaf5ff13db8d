# torch.logaddexp2 is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.logaddexp2 exists')
try:
    found = pkgutil.resolve_name('oneflow.logaddexp2')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
