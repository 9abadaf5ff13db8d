# torch.linalg.lu_factor_ex is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.linalg.lu_factor_ex exists')
try:
    found = pkgutil.resolve_name('oneflow.linalg.lu_factor_ex')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
