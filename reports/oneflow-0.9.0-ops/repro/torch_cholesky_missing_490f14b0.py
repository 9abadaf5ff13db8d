# torch.cholesky is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.cholesky exists')
try:
    found = pkgutil.resolve_name('oneflow.cholesky')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
