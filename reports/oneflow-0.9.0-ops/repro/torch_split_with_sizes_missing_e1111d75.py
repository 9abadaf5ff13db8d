# torch.split_with_sizes is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.split_with_sizes exists')
try:
    found = pkgutil.resolve_name('oneflow.split_with_sizes')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
