# torch.diagonal_scatter is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.diagonal_scatter exists')
try:
    found = pkgutil.resolve_name('oneflow.diagonal_scatter')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
