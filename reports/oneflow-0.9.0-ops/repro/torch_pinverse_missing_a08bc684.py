# torch.pinverse is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.pinverse exists')
try:
    found = pkgutil.resolve_name('oneflow.pinverse')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
