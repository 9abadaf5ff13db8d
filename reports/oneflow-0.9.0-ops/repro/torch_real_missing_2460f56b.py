# torch.real is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.real exists')
try:
    found = pkgutil.resolve_name('oneflow.real')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
