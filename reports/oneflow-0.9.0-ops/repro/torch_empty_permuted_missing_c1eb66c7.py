# torch.empty_permuted is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.empty_permuted exists')
try:
    found = pkgutil.resolve_name('oneflow.empty_permuted')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
