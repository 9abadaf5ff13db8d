# torch.matrix_exp is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.matrix_exp exists')
try:
    found = pkgutil.resolve_name('oneflow.matrix_exp')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
