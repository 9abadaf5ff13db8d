# torch.special.bessel_j0 is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.special.bessel_j0 exists')
try:
    found = pkgutil.resolve_name('oneflow.special.bessel_j0')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
