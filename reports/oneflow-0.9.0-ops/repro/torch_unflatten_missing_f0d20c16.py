# torch.unflatten is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.unflatten exists')
try:
    found = pkgutil.resolve_name('oneflow.unflatten')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
