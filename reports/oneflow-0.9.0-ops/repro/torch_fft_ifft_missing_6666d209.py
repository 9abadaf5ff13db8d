# torch.fft.ifft is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.fft.ifft exists')
try:
    found = pkgutil.resolve_name('oneflow.fft.ifft')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
