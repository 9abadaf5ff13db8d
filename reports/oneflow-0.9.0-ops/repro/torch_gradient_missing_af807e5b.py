# torch.gradient is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.gradient exists')
try:
    found = pkgutil.resolve_name('oneflow.gradient')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
