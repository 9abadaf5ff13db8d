# torch.lcm is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.lcm exists')
try:
    found = pkgutil.resolve_name('oneflow.lcm')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
