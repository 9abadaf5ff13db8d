# torch.fft.hfftn is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.fft.hfftn exists')
try:
    found = pkgutil.resolve_name('oneflow.fft.hfftn')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
