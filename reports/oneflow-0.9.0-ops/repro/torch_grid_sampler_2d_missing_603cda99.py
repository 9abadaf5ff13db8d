# torch.grid_sampler_2d is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.grid_sampler_2d exists')
try:
    found = pkgutil.resolve_name('oneflow.grid_sampler_2d')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
