# torch.nn.functional.upsample_bilinear is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.functional.upsample_bilinear exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.functional.upsample_bilinear')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
