# torch.nn.MultiMarginLoss is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.MultiMarginLoss exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.MultiMarginLoss')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
