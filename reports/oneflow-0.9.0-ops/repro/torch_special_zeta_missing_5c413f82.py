# torch.special.zeta is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.special.zeta exists')
try:
    found = pkgutil.resolve_name('oneflow.special.zeta')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
