# torch.bitwise_left_shift is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.bitwise_left_shift exists')
try:
    found = pkgutil.resolve_name('oneflow.bitwise_left_shift')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
