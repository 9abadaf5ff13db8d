# torch.bitwise_not is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.bitwise_not exists')
try:
    found = pkgutil.resolve_name('oneflow.bitwise_not')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
