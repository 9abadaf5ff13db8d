# torch.nan_to_num is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nan_to_num exists')
try:
    found = pkgutil.resolve_name('oneflow.nan_to_num')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
