# torch.permute_copy is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.permute_copy exists')
try:
    found = pkgutil.resolve_name('oneflow.permute_copy')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
