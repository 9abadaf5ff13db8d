# torch.fft is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.fft exists')
try:
    found = pkgutil.resolve_name('oneflow.fft')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
