# torch.positive is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.positive exists')
try:
    found = pkgutil.resolve_name('oneflow.positive')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
