# torch.isin is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.isin exists')
try:
    found = pkgutil.resolve_name('oneflow.isin')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
