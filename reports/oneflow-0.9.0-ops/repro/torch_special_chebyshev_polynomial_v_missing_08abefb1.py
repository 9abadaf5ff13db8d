# torch.special.chebyshev_polynomial_v is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.special.chebyshev_polynomial_v exists')
try:
    found = pkgutil.resolve_name('oneflow.special.chebyshev_polynomial_v')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
