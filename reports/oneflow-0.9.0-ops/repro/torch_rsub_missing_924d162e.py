# torch.rsub is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.rsub exists')
try:
    found = pkgutil.resolve_name('oneflow.rsub')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
