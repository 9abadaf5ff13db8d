# torch.cummin is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.cummin exists')
try:
    found = pkgutil.resolve_name('oneflow.cummin')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
