# torch.ormqr is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.ormqr exists')
try:
    found = pkgutil.resolve_name('oneflow.ormqr')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
