# torch.float_power is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.float_power exists')
try:
    found = pkgutil.resolve_name('oneflow.float_power')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
