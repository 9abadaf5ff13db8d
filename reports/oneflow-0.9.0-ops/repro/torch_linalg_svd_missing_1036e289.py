# torch.linalg.svd is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.linalg.svd exists')
try:
    found = pkgutil.resolve_name('oneflow.linalg.svd')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
