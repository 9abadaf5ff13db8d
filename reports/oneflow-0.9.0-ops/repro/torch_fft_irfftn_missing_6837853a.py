# torch.fft.irfftn is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.fft.irfftn exists')
try:
    found = pkgutil.resolve_name('oneflow.fft.irfftn')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
