# torch._native_batch_norm_legit is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow._native_batch_norm_legit exists')
try:
    found = pkgutil.resolve_name('oneflow._native_batch_norm_legit')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
