# torch.cdist is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.cdist exists')
try:
    found = pkgutil.resolve_name('oneflow.cdist')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
