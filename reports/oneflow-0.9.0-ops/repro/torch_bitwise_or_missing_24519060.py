# torch.bitwise_or is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.bitwise_or exists')
try:
    found = pkgutil.resolve_name('oneflow.bitwise_or')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
