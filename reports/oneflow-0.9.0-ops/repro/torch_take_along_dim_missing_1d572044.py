# torch.take_along_dim is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.take_along_dim exists')
try:
    found = pkgutil.resolve_name('oneflow.take_along_dim')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
