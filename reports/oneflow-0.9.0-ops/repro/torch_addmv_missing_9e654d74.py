# torch.addmv is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.addmv exists')
try:
    found = pkgutil.resolve_name('oneflow.addmv')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
