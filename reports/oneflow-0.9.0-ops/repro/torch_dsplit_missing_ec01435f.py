# torch.dsplit is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.dsplit exists')
try:
    found = pkgutil.resolve_name('oneflow.dsplit')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
