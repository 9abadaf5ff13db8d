# torch.fft.rfftn is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.fft.rfftn exists')
try:
    found = pkgutil.resolve_name('oneflow.fft.rfftn')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
