# torch.lu_solve is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.lu_solve exists')
try:
    found = pkgutil.resolve_name('oneflow.lu_solve')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
