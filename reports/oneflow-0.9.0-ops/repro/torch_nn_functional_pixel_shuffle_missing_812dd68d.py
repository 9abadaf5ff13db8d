# torch.nn.functional.pixel_shuffle is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.functional.pixel_shuffle exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.functional.pixel_shuffle')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
