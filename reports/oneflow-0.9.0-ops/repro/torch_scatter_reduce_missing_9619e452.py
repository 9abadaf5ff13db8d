# torch.scatter_reduce is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.scatter_reduce exists')
try:
    found = pkgutil.resolve_name('oneflow.scatter_reduce')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
