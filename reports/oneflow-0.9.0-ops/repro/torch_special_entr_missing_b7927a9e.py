# torch.special.entr is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.special.entr exists')
try:
    found = pkgutil.resolve_name('oneflow.special.entr')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
