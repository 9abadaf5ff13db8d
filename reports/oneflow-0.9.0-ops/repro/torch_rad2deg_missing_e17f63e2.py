# torch.rad2deg is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.rad2deg exists')
try:
    found = pkgutil.resolve_name('oneflow.rad2deg')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
