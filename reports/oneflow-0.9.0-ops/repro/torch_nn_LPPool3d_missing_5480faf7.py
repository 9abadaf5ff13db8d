# torch.nn.LPPool3d is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.LPPool3d exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.LPPool3d')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
