# torch.special.scaled_modified_bessel_k0 is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.special.scaled_modified_bessel_k0 exists')
try:
    found = pkgutil.resolve_name('oneflow.special.scaled_modified_bessel_k0')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
