# torch.igamma is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.igamma exists')
try:
    found = pkgutil.resolve_name('oneflow.igamma')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
