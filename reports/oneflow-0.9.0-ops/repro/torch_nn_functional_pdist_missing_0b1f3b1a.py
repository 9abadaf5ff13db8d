# torch.nn.functional.pdist is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.functional.pdist exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.functional.pdist')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
