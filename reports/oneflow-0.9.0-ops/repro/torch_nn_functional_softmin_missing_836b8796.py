# torch.nn.functional.softmin is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.functional.softmin exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.functional.softmin')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
