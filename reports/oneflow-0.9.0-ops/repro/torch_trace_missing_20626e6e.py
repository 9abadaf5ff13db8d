# torch.trace is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.trace exists')
try:
    found = pkgutil.resolve_name('oneflow.trace')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
