# torch.linalg.eigvals is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.linalg.eigvals exists')
try:
    found = pkgutil.resolve_name('oneflow.linalg.eigvals')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
