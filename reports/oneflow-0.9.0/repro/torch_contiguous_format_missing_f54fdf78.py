# torch.contiguous_format is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.contiguous_format exists')
try:
    found = pkgutil.resolve_name('oneflow.contiguous_format')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
