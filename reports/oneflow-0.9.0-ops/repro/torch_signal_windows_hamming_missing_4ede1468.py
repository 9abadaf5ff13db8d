# torch.signal.windows.hamming is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.signal.windows.hamming exists')
try:
    found = pkgutil.resolve_name('oneflow.signal.windows.hamming')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
