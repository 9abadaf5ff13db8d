# torch.masked.logaddexp is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.masked.logaddexp exists')
try:
    found = pkgutil.resolve_name('oneflow.masked.logaddexp')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
