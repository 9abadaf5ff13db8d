# torch._chunk_cat is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow._chunk_cat exists')
try:
    found = pkgutil.resolve_name('oneflow._chunk_cat')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
