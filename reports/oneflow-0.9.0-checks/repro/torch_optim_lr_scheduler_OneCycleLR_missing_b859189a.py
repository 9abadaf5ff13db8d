# torch.optim.lr_scheduler.OneCycleLR is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.optim.lr_scheduler.OneCycleLR exists')
try:
    found = pkgutil.resolve_name('oneflow.optim.lr_scheduler.OneCycleLR')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
