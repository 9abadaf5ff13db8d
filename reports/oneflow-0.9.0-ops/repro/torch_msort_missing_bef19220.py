# torch.msort is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.msort exists')
try:
    found = pkgutil.resolve_name('oneflow.msort')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
