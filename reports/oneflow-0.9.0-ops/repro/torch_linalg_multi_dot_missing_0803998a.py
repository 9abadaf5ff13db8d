# torch.linalg.multi_dot is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.linalg.multi_dot exists')
try:
    found = pkgutil.resolve_name('oneflow.linalg.multi_dot')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
