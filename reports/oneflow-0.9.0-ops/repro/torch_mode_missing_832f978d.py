# torch.mode is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.mode exists')
try:
    found = pkgutil.resolve_name('oneflow.mode')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
