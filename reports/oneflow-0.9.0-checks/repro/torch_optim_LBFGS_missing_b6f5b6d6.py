# torch.optim.LBFGS is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.optim.LBFGS exists')
try:
    found = pkgutil.resolve_name('oneflow.optim.LBFGS')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
