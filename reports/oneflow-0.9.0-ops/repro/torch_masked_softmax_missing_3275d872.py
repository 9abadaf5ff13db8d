# torch.masked.softmax is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.masked.softmax exists')
try:
    found = pkgutil.resolve_name('oneflow.masked.softmax')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
