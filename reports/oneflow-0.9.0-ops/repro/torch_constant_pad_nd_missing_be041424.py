# torch.constant_pad_nd is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.constant_pad_nd exists')
try:
    found = pkgutil.resolve_name('oneflow.constant_pad_nd')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
