# torch.take is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.take exists')
try:
    found = pkgutil.resolve_name('oneflow.take')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
