# torch.lerp is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.lerp exists')
try:
    found = pkgutil.resolve_name('oneflow.lerp')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
