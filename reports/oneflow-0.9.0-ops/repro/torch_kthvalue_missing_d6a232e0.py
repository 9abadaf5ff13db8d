# torch.kthvalue is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.kthvalue exists')
try:
    found = pkgutil.resolve_name('oneflow.kthvalue')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
