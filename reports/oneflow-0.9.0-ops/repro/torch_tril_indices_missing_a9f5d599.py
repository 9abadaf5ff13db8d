# torch.tril_indices is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.tril_indices exists')
try:
    found = pkgutil.resolve_name('oneflow.tril_indices')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
