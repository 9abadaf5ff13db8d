# torch.masked.cumprod is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.masked.cumprod exists')
try:
    found = pkgutil.resolve_name('oneflow.masked.cumprod')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
