# torch._unsafe_masked_index is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow._unsafe_masked_index exists')
try:
    found = pkgutil.resolve_name('oneflow._unsafe_masked_index')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
