# torch.linalg.svdvals is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.linalg.svdvals exists')
try:
    found = pkgutil.resolve_name('oneflow.linalg.svdvals')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
