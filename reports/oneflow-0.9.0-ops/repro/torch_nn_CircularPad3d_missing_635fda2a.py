# torch.nn.CircularPad3d is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.CircularPad3d exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.CircularPad3d')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
