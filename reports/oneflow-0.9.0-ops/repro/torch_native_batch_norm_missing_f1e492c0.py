# torch.native_batch_norm is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.native_batch_norm exists')
try:
    found = pkgutil.resolve_name('oneflow.native_batch_norm')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
