# torch.cartesian_prod is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.cartesian_prod exists')
try:
    found = pkgutil.resolve_name('oneflow.cartesian_prod')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
