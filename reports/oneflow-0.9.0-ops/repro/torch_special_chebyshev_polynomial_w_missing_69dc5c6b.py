# torch.special.chebyshev_polynomial_w is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.special.chebyshev_polynomial_w exists')
try:
    found = pkgutil.resolve_name('oneflow.special.chebyshev_polynomial_w')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
