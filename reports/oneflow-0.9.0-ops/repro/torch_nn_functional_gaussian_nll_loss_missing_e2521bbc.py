# torch.nn.functional.gaussian_nll_loss is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.functional.gaussian_nll_loss exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.functional.gaussian_nll_loss')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
