# torch.deg2rad is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.deg2rad exists')
try:
    found = pkgutil.resolve_name('oneflow.deg2rad')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
