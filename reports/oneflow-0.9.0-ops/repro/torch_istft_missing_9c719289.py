# torch.istft is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.istft exists')
try:
    found = pkgutil.resolve_name('oneflow.istft')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
