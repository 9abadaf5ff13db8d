# torch.heaviside is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.heaviside exists')
try:
    found = pkgutil.resolve_name('oneflow.heaviside')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
