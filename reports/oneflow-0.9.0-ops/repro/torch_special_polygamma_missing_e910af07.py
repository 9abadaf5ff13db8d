# torch.special.polygamma is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.special.polygamma exists')
try:
    found = pkgutil.resolve_name('oneflow.special.polygamma')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
