# torch.special.erfcx is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.special.erfcx exists')
try:
    found = pkgutil.resolve_name('oneflow.special.erfcx')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
