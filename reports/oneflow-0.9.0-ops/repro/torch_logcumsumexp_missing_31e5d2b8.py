# torch.logcumsumexp is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.logcumsumexp exists')
try:
    found = pkgutil.resolve_name('oneflow.logcumsumexp')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
