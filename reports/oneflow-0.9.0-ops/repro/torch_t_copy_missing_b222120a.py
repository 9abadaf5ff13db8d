# torch.t_copy is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.t_copy exists')
try:
    found = pkgutil.resolve_name('oneflow.t_copy')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
