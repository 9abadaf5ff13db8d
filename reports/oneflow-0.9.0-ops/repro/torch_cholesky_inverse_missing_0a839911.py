# torch.cholesky_inverse is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.cholesky_inverse exists')
try:
    found = pkgutil.resolve_name('oneflow.cholesky_inverse')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
