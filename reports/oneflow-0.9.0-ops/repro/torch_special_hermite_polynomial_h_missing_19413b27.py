# torch.special.hermite_polynomial_h is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.special.hermite_polynomial_h exists')
try:
    found = pkgutil.resolve_name('oneflow.special.hermite_polynomial_h')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
