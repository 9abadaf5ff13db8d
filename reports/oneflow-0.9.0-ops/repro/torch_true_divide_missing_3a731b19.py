# torch.true_divide is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.true_divide exists')
try:
    found = pkgutil.resolve_name('oneflow.true_divide')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
