# torch.renorm is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.renorm exists')
try:
    found = pkgutil.resolve_name('oneflow.renorm')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
