# torch.linalg.matrix_rank is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.linalg.matrix_rank exists')
try:
    found = pkgutil.resolve_name('oneflow.linalg.matrix_rank')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
