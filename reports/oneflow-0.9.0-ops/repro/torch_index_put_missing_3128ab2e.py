# torch.index_put is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.index_put exists')
try:
    found = pkgutil.resolve_name('oneflow.index_put')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
