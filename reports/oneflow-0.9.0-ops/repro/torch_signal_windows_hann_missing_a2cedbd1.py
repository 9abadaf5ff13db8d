# torch.signal.windows.hann is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.signal.windows.hann exists')
try:
    found = pkgutil.resolve_name('oneflow.signal.windows.hann')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
