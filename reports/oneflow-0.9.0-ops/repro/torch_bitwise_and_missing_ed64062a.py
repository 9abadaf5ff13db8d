# torch.bitwise_and is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.bitwise_and exists')
try:
    found = pkgutil.resolve_name('oneflow.bitwise_and')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
