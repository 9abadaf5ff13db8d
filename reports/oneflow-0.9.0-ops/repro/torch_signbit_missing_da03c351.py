# torch.signbit is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.signbit exists')
try:
    found = pkgutil.resolve_name('oneflow.signbit')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
