# torch.masked.argmax is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.masked.argmax exists')
try:
    found = pkgutil.resolve_name('oneflow.masked.argmax')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
