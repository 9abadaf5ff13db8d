# torch.fill is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.fill exists')
try:
    found = pkgutil.resolve_name('oneflow.fill')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
