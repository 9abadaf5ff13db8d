# torch.nn.ReflectionPad3d is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.ReflectionPad3d exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.ReflectionPad3d')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
