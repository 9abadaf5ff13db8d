# torch.lu is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.lu exists')
try:
    found = pkgutil.resolve_name('oneflow.lu')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
