# torch.fft.ifftshift is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.fft.ifftshift exists')
try:
    found = pkgutil.resolve_name('oneflow.fft.ifftshift')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
