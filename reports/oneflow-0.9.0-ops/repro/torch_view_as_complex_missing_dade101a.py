# torch.view_as_complex is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.view_as_complex exists')
try:
    found = pkgutil.resolve_name('oneflow.view_as_complex')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
