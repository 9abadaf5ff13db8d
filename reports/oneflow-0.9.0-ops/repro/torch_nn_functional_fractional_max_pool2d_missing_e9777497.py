# torch.nn.functional.fractional_max_pool2d is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.functional.fractional_max_pool2d exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.functional.fractional_max_pool2d')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
