# torch.linalg.det is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.linalg.det exists')
try:
    found = pkgutil.resolve_name('oneflow.linalg.det')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
