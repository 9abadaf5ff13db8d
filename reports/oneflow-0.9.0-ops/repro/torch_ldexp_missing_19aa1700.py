# torch.ldexp is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.ldexp exists')
try:
    found = pkgutil.resolve_name('oneflow.ldexp')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
