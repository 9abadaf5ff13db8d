# torch.nn.functional.tanhshrink is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.functional.tanhshrink exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.functional.tanhshrink')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
