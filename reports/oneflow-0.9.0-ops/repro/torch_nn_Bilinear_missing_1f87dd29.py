# torch.nn.Bilinear is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.Bilinear exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.Bilinear')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
