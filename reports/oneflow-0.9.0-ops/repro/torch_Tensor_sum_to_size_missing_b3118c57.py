# torch.Tensor.sum_to_size is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.Tensor.sum_to_size exists')
try:
    found = pkgutil.resolve_name('oneflow.Tensor.sum_to_size')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
