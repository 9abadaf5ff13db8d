# torch.kron is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.kron exists')
try:
    found = pkgutil.resolve_name('oneflow.kron')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
