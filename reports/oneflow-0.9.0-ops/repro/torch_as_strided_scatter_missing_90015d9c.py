# torch.as_strided_scatter is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.as_strided_scatter exists')
try:
    found = pkgutil.resolve_name('oneflow.as_strided_scatter')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
