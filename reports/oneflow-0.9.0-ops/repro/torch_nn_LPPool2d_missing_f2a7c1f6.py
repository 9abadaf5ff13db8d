# torch.nn.LPPool2d is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.LPPool2d exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.LPPool2d')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
