# torch.count_nonzero is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.count_nonzero exists')
try:
    found = pkgutil.resolve_name('oneflow.count_nonzero')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
