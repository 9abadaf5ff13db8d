# torch.optim.NAdam is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.optim.NAdam exists')
try:
    found = pkgutil.resolve_name('oneflow.optim.NAdam')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
