# torch.special.legendre_polynomial_p is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.special.legendre_polynomial_p exists')
try:
    found = pkgutil.resolve_name('oneflow.special.legendre_polynomial_p')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
