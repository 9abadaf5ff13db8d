# torch.fmin is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.fmin exists')
try:
    found = pkgutil.resolve_name('oneflow.fmin')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
