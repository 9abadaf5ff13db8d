# torch.nn.LocalResponseNorm is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.LocalResponseNorm exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.LocalResponseNorm')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
