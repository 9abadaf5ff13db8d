# torch.special.ndtri is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.special.ndtri exists')
try:
    found = pkgutil.resolve_name('oneflow.special.ndtri')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
