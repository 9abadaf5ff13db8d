# torch.complex is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.complex exists')
try:
    found = pkgutil.resolve_name('oneflow.complex')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
