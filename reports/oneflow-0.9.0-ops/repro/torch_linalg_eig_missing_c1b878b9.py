# torch.linalg.eig is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.linalg.eig exists')
try:
    found = pkgutil.resolve_name('oneflow.linalg.eig')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
