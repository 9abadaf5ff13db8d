# torch.nn.functional.multilabel_soft_margin_loss is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.functional.multilabel_soft_margin_loss exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.functional.multilabel_soft_margin_loss')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
