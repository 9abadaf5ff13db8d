# torch.geqrf is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.geqrf exists')
try:
    found = pkgutil.resolve_name('oneflow.geqrf')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
