# torch.aminmax is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.aminmax exists')
try:
    found = pkgutil.resolve_name('oneflow.aminmax')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
