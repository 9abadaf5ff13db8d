# torch.nn.ZeroPad1d is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.ZeroPad1d exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.ZeroPad1d')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
