# torch.trapezoid is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.trapezoid exists')
try:
    found = pkgutil.resolve_name('oneflow.trapezoid')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
