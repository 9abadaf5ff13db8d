# torch.resolve_conj is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.resolve_conj exists')
try:
    found = pkgutil.resolve_name('oneflow.resolve_conj')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
