# torch.svd_lowrank is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.svd_lowrank exists')
try:
    found = pkgutil.resolve_name('oneflow.svd_lowrank')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
