# torch.fft.fftn is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.fft.fftn exists')
try:
    found = pkgutil.resolve_name('oneflow.fft.fftn')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
