# torch.dist is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.dist exists')
try:
    found = pkgutil.resolve_name('oneflow.dist')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
