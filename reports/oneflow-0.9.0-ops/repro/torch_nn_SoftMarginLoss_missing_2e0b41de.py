# torch.nn.SoftMarginLoss is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.SoftMarginLoss exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.SoftMarginLoss')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
