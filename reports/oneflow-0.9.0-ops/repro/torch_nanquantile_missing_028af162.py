# torch.nanquantile is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nanquantile exists')
try:
    found = pkgutil.resolve_name('oneflow.nanquantile')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
