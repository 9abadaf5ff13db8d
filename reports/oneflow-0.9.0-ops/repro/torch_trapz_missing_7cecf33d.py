# torch.trapz is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.trapz exists')
try:
    found = pkgutil.resolve_name('oneflow.trapz')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
