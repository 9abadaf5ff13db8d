# torch.nn.Softmin is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.Softmin exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.Softmin')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
