# torch.linalg.tensorsolve is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.linalg.tensorsolve exists')
try:
    found = pkgutil.resolve_name('oneflow.linalg.tensorsolve')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
