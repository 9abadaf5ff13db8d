# torch.as_strided_copy is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.as_strided_copy exists')
try:
    found = pkgutil.resolve_name('oneflow.as_strided_copy')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
