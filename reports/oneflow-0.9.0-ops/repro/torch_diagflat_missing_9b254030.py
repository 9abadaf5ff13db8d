# torch.diagflat is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.diagflat exists')
try:
    found = pkgutil.resolve_name('oneflow.diagflat')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
