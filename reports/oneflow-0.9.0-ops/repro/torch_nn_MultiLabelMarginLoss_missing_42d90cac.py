# torch.nn.MultiLabelMarginLoss is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.MultiLabelMarginLoss exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.MultiLabelMarginLoss')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
