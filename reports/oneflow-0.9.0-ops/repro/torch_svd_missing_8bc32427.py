# torch.svd is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.svd exists')
try:
    found = pkgutil.resolve_name('oneflow.svd')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
