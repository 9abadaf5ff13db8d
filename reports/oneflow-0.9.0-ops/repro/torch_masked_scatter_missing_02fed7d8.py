# torch.masked_scatter is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.masked_scatter exists')
try:
    found = pkgutil.resolve_name('oneflow.masked_scatter')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
