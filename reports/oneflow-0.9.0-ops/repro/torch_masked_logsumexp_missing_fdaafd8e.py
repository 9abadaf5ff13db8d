# torch.masked.logsumexp is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.masked.logsumexp exists')
try:
    found = pkgutil.resolve_name('oneflow.masked.logsumexp')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
