# torch.linalg.householder_product is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.linalg.householder_product exists')
try:
    found = pkgutil.resolve_name('oneflow.linalg.householder_product')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
