# torch.pca_lowrank is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.pca_lowrank exists')
try:
    found = pkgutil.resolve_name('oneflow.pca_lowrank')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
