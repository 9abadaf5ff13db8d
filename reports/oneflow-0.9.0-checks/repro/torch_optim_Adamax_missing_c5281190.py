# torch.optim.Adamax is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.optim.Adamax exists')
try:
    found = pkgutil.resolve_name('oneflow.optim.Adamax')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
