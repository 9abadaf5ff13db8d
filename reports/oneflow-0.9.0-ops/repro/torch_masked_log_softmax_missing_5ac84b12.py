# torch.masked.log_softmax is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.masked.log_softmax exists')
try:
    found = pkgutil.resolve_name('oneflow.masked.log_softmax')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
