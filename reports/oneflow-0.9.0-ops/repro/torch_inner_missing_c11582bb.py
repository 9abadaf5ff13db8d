# torch.inner is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.inner exists')
try:
    found = pkgutil.resolve_name('oneflow.inner')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
