# torch.Tensor.mT is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.Tensor.mT exists')
try:
    found = pkgutil.resolve_name('oneflow.Tensor.mT')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
