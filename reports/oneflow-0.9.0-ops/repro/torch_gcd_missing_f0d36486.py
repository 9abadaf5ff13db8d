# torch.gcd is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.gcd exists')
try:
    found = pkgutil.resolve_name('oneflow.gcd')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
