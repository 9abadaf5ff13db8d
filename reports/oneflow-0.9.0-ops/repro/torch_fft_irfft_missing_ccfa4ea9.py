# torch.fft.irfft is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.fft.irfft exists')
try:
    found = pkgutil.resolve_name('oneflow.fft.irfft')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
