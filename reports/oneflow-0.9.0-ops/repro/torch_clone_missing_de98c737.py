# torch.clone is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.clone exists')
try:
    found = pkgutil.resolve_name('oneflow.clone')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
