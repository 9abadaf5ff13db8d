# torch.std_mean is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.std_mean exists')
try:
    found = pkgutil.resolve_name('oneflow.std_mean')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
