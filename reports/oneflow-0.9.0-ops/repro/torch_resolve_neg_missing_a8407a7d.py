# torch.resolve_neg is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.resolve_neg exists')
try:
    found = pkgutil.resolve_name('oneflow.resolve_neg')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
