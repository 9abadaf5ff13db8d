# torch.nn.functional.pixel_unshuffle is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.functional.pixel_unshuffle exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.functional.pixel_unshuffle')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
