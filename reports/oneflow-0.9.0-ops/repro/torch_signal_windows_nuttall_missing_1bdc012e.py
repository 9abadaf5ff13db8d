# torch.signal.windows.nuttall is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.signal.windows.nuttall exists')
try:
    found = pkgutil.resolve_name('oneflow.signal.windows.nuttall')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
