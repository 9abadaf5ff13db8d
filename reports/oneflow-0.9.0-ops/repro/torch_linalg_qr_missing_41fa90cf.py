# torch.linalg.qr is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.linalg.qr exists')
try:
    found = pkgutil.resolve_name('oneflow.linalg.qr')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
