# torch.lu_unpack is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.lu_unpack exists')
try:
    found = pkgutil.resolve_name('oneflow.lu_unpack')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
