# torch.special.airy_ai is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.special.airy_ai exists')
try:
    found = pkgutil.resolve_name('oneflow.special.airy_ai')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
