# torch.xlogy is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.xlogy exists')
try:
    found = pkgutil.resolve_name('oneflow.xlogy')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
