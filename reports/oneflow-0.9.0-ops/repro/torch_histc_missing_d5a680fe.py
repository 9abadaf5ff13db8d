# torch.histc is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.histc exists')
try:
    found = pkgutil.resolve_name('oneflow.histc')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
