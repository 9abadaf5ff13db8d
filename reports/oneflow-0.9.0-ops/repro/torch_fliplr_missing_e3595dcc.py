# torch.fliplr is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.fliplr exists')
try:
    found = pkgutil.resolve_name('oneflow.fliplr')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
