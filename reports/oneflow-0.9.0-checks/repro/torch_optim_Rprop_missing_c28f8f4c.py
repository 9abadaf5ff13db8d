# torch.optim.Rprop is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.optim.Rprop exists')
try:
    found = pkgutil.resolve_name('oneflow.optim.Rprop')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
