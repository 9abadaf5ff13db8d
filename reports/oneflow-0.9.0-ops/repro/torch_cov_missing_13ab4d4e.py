# torch.cov is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.cov exists')
try:
    found = pkgutil.resolve_name('oneflow.cov')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
