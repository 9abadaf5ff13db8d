# torch.diagonal_copy is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.diagonal_copy exists')
try:
    found = pkgutil.resolve_name('oneflow.diagonal_copy')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
