# torch.sinc is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.sinc exists')
try:
    found = pkgutil.resolve_name('oneflow.sinc')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
