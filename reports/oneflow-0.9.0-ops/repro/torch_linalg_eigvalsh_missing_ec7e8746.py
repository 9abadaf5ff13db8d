# torch.linalg.eigvalsh is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.linalg.eigvalsh exists')
try:
    found = pkgutil.resolve_name('oneflow.linalg.eigvalsh')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
