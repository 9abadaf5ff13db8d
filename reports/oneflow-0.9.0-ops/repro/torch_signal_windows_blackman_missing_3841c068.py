# torch.signal.windows.blackman is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.signal.windows.blackman exists')
try:
    found = pkgutil.resolve_name('oneflow.signal.windows.blackman')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
