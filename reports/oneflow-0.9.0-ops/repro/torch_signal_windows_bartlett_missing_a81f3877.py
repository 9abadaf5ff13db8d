# torch.signal.windows.bartlett is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.signal.windows.bartlett exists')
try:
    found = pkgutil.resolve_name('oneflow.signal.windows.bartlett')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
