# torch.fft.ifftn is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.fft.ifftn exists')
try:
    found = pkgutil.resolve_name('oneflow.fft.ifftn')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
