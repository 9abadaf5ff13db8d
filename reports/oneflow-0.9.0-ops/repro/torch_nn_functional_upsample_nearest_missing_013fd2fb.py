# torch.nn.functional.upsample_nearest is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.functional.upsample_nearest exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.functional.upsample_nearest')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
