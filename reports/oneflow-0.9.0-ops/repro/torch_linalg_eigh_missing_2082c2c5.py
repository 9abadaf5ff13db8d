# torch.linalg.eigh is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.linalg.eigh exists')
try:
    found = pkgutil.resolve_name('oneflow.linalg.eigh')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
