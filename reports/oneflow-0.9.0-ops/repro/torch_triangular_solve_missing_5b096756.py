# torch.triangular_solve is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.triangular_solve exists')
try:
    found = pkgutil.resolve_name('oneflow.triangular_solve')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
