# torch.fft.rfft is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.fft.rfft exists')
try:
    found = pkgutil.resolve_name('oneflow.fft.rfft')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
