# torch.signal.windows.gaussian is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.signal.windows.gaussian exists')
try:
    found = pkgutil.resolve_name('oneflow.signal.windows.gaussian')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
