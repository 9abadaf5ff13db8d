# torch.conj_physical is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.conj_physical exists')
try:
    found = pkgutil.resolve_name('oneflow.conj_physical')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
