# torch.signal.windows.kaiser is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.signal.windows.kaiser exists')
try:
    found = pkgutil.resolve_name('oneflow.signal.windows.kaiser')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
