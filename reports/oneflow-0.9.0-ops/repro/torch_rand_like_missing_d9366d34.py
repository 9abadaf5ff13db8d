# torch.rand_like is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.rand_like exists')
try:
    found = pkgutil.resolve_name('oneflow.rand_like')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
