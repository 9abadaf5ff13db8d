# torch.nn.quantized is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.quantized exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.quantized')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
