# torch.fft.fft is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.fft.fft exists')
try:
    found = pkgutil.resolve_name('oneflow.fft.fft')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
