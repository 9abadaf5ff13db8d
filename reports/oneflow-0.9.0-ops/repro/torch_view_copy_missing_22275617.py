# torch.view_copy is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.view_copy exists')
try:
    found = pkgutil.resolve_name('oneflow.view_copy')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
