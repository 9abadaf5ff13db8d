# torch.nn.LPPool1d is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.LPPool1d exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.LPPool1d')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
