# torch.isreal is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.isreal exists')
try:
    found = pkgutil.resolve_name('oneflow.isreal')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
