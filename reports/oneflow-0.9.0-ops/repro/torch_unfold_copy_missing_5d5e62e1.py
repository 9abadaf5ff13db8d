# torch.unfold_copy is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.unfold_copy exists')
try:
    found = pkgutil.resolve_name('oneflow.unfold_copy')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
