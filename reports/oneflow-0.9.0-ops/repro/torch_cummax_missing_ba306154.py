# torch.cummax is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.cummax exists')
try:
    found = pkgutil.resolve_name('oneflow.cummax')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
