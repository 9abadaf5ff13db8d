# torch.combinations is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.combinations exists')
try:
    found = pkgutil.resolve_name('oneflow.combinations')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
