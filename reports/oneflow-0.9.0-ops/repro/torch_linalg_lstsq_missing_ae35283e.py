# torch.linalg.lstsq is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.linalg.lstsq exists')
try:
    found = pkgutil.resolve_name('oneflow.linalg.lstsq')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
