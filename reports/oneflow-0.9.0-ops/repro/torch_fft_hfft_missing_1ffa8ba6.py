# torch.fft.hfft is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.fft.hfft exists')
try:
    found = pkgutil.resolve_name('oneflow.fft.hfft')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
