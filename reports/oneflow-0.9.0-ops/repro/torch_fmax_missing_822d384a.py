# torch.fmax is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.fmax exists')
try:
    found = pkgutil.resolve_name('oneflow.fmax')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
