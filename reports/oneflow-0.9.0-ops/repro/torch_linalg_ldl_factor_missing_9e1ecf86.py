# torch.linalg.ldl_factor is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.linalg.ldl_factor exists')
try:
    found = pkgutil.resolve_name('oneflow.linalg.ldl_factor')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
