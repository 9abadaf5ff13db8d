# torch.Tensor.log_normal_ is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.Tensor.log_normal_ exists')
try:
    found = pkgutil.resolve_name('oneflow.Tensor.log_normal_')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
