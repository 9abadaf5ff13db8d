# torch.nanmedian is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nanmedian exists')
try:
    found = pkgutil.resolve_name('oneflow.nanmedian')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
