# torch.isposinf is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.isposinf exists')
try:
    found = pkgutil.resolve_name('oneflow.isposinf')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
