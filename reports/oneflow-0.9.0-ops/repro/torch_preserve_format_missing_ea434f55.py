# torch.preserve_format is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.preserve_format exists')
try:
    found = pkgutil.resolve_name('oneflow.preserve_format')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
