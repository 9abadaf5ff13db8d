# torch.sgn is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.sgn exists')
try:
    found = pkgutil.resolve_name('oneflow.sgn')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
