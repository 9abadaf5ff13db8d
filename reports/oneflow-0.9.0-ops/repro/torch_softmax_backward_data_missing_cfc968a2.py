# torch._softmax_backward_data is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow._softmax_backward_data exists')
try:
    found = pkgutil.resolve_name('oneflow._softmax_backward_data')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
