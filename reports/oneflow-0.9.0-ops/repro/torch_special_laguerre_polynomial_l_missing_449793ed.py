# torch.special.laguerre_polynomial_l is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.special.laguerre_polynomial_l exists')
try:
    found = pkgutil.resolve_name('oneflow.special.laguerre_polynomial_l')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
