# torch.bucketize is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.bucketize exists')
try:
    found = pkgutil.resolve_name('oneflow.bucketize')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
