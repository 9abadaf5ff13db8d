# torch.bitwise_xor is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.bitwise_xor exists')
try:
    found = pkgutil.resolve_name('oneflow.bitwise_xor')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
