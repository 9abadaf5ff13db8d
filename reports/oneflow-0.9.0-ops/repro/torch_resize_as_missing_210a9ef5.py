# torch.resize_as_ is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.resize_as_ exists')
try:
    found = pkgutil.resolve_name('oneflow.resize_as_')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
