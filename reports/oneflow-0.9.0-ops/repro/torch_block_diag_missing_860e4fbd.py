# torch.block_diag is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.block_diag exists')
try:
    found = pkgutil.resolve_name('oneflow.block_diag')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
