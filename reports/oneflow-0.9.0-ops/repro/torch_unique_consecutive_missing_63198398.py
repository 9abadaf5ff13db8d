# torch.unique_consecutive is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.unique_consecutive exists')
try:
    found = pkgutil.resolve_name('oneflow.unique_consecutive')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
