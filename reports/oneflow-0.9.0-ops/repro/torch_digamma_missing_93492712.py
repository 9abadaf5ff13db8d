# torch.digamma is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.digamma exists')
try:
    found = pkgutil.resolve_name('oneflow.digamma')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
