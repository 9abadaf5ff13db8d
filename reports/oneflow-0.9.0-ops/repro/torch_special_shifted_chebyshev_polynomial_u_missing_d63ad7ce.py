# torch.special.shifted_chebyshev_polynomial_u is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.special.shifted_chebyshev_polynomial_u exists')
try:
    found = pkgutil.resolve_name('oneflow.special.shifted_chebyshev_polynomial_u')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
