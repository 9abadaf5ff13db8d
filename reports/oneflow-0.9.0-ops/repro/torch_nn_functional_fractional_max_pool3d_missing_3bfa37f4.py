# torch.nn.functional.fractional_max_pool3d is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.functional.fractional_max_pool3d exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.functional.fractional_max_pool3d')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
