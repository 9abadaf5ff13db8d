# torch.special.log_ndtr is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.special.log_ndtr exists')
try:
    found = pkgutil.resolve_name('oneflow.special.log_ndtr')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
