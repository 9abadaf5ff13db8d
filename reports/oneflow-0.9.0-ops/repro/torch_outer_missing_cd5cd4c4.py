# torch.outer is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.outer exists')
try:
    found = pkgutil.resolve_name('oneflow.outer')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
