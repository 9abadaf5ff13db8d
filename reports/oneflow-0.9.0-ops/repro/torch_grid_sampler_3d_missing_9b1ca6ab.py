# torch.grid_sampler_3d is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.grid_sampler_3d exists')
try:
    found = pkgutil.resolve_name('oneflow.grid_sampler_3d')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
