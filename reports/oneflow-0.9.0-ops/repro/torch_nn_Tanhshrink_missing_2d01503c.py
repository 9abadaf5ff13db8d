# torch.nn.Tanhshrink is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.Tanhshrink exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.Tanhshrink')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
