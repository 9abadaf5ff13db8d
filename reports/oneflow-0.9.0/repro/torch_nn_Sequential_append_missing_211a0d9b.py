# torch.nn.Sequential.append is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.Sequential.append exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.Sequential.append')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
