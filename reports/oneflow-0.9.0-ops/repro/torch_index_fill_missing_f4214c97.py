# torch.index_fill is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.index_fill exists')
try:
    found = pkgutil.resolve_name('oneflow.index_fill')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
