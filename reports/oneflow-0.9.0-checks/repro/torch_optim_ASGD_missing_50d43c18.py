# torch.optim.ASGD is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.optim.ASGD exists')
try:
    found = pkgutil.resolve_name('oneflow.optim.ASGD')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
