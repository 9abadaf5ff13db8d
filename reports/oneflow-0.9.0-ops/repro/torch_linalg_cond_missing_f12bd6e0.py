# torch.linalg.cond is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.linalg.cond exists')
try:
    found = pkgutil.resolve_name('oneflow.linalg.cond')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
