# torch.special.shifted_chebyshev_polynomial_t is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.special.shifted_chebyshev_polynomial_t exists')
try:
    found = pkgutil.resolve_name('oneflow.special.shifted_chebyshev_polynomial_t')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
