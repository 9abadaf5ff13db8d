# torch.complex64 is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.complex64 exists')
try:
    found = pkgutil.resolve_name('oneflow.complex64')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
