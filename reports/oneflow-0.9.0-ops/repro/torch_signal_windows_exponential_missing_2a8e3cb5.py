# torch.signal.windows.exponential is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.signal.windows.exponential exists')
try:
    found = pkgutil.resolve_name('oneflow.signal.windows.exponential')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
