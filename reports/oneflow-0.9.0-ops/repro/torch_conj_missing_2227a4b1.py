# torch.conj is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.conj exists')
try:
    found = pkgutil.resolve_name('oneflow.conj')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
