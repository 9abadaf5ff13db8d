# torch.fft.fftshift is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.fft.fftshift exists')
try:
    found = pkgutil.resolve_name('oneflow.fft.fftshift')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
