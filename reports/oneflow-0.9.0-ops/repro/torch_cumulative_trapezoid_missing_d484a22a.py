# torch.cumulative_trapezoid is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.cumulative_trapezoid exists')
try:
    found = pkgutil.resolve_name('oneflow.cumulative_trapezoid')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
