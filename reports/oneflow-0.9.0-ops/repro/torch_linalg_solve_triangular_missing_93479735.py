# torch.linalg.solve_triangular is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.linalg.solve_triangular exists')
try:
    found = pkgutil.resolve_name('oneflow.linalg.solve_triangular')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
