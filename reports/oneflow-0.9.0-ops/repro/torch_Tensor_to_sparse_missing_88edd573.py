# torch.Tensor.to_sparse is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.Tensor.to_sparse exists')
try:
    found = pkgutil.resolve_name('oneflow.Tensor.to_sparse')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
