# torch.empty_strided is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.empty_strided exists')
try:
    found = pkgutil.resolve_name('oneflow.empty_strided')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
