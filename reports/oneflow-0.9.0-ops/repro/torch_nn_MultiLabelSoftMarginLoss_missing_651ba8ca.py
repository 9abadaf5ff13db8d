# torch.nn.MultiLabelSoftMarginLoss is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.MultiLabelSoftMarginLoss exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.MultiLabelSoftMarginLoss')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
