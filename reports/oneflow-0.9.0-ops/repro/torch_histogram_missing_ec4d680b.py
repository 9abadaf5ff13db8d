# torch.histogram is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.histogram exists')
try:
    found = pkgutil.resolve_name('oneflow.histogram')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
