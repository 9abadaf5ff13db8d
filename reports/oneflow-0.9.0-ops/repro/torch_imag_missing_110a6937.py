# torch.imag is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.imag exists')
try:
    found = pkgutil.resolve_name('oneflow.imag')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
