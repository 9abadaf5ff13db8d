# torch.triu_indices is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.triu_indices exists')
try:
    found = pkgutil.resolve_name('oneflow.triu_indices')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
