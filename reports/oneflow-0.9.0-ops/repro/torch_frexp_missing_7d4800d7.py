# torch.frexp is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.frexp exists')
try:
    found = pkgutil.resolve_name('oneflow.frexp')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
