# torch.optim.RAdam is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.optim.RAdam exists')
try:
    found = pkgutil.resolve_name('oneflow.optim.RAdam')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
