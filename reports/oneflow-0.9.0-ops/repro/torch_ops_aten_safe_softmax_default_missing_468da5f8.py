# torch.ops.aten._safe_softmax.default is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.ops.aten._safe_softmax.default exists')
try:
    found = pkgutil.resolve_name('oneflow.ops.aten._safe_softmax.default')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
