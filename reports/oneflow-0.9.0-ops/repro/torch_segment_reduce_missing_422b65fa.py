# torch._segment_reduce is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow._segment_reduce exists')
try:
    found = pkgutil.resolve_name('oneflow._segment_reduce')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
