# torch.special.ndtr is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.special.ndtr exists')
try:
    found = pkgutil.resolve_name('oneflow.special.ndtr')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
