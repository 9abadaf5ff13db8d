# torch.linalg.vander is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.linalg.vander exists')
try:
    found = pkgutil.resolve_name('oneflow.linalg.vander')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
