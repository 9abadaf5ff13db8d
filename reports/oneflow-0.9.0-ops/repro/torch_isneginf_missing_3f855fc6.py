# torch.isneginf is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.isneginf exists')
try:
    found = pkgutil.resolve_name('oneflow.isneginf')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
