# torch.nn.functional.bilinear is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.functional.bilinear exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.functional.bilinear')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
