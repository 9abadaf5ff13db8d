# torch.special.bessel_y0 is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.special.bessel_y0 exists')
try:
    found = pkgutil.resolve_name('oneflow.special.bessel_y0')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
