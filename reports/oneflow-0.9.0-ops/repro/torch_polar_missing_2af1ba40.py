# torch.polar is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.polar exists')
try:
    found = pkgutil.resolve_name('oneflow.polar')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
