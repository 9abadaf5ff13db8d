# torch.remainder is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.remainder exists')
try:
    found = pkgutil.resolve_name('oneflow.remainder')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
