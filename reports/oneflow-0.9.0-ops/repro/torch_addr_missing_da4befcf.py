# torch.addr is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.addr exists')
try:
    found = pkgutil.resolve_name('oneflow.addr')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
