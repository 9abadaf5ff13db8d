# torch.polygamma is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.polygamma exists')
try:
    found = pkgutil.resolve_name('oneflow.polygamma')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
