# torch.igammac is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.igammac exists')
try:
    found = pkgutil.resolve_name('oneflow.igammac')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
