# torch.nanmean is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nanmean exists')
try:
    found = pkgutil.resolve_name('oneflow.nanmean')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
