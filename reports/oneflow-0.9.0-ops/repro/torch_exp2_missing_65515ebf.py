# torch.exp2 is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.exp2 exists')
try:
    found = pkgutil.resolve_name('oneflow.exp2')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
