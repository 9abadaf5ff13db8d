# torch.corrcoef is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.corrcoef exists')
try:
    found = pkgutil.resolve_name('oneflow.corrcoef')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
