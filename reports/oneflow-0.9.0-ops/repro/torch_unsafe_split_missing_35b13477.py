# torch.unsafe_split is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.unsafe_split exists')
try:
    found = pkgutil.resolve_name('oneflow.unsafe_split')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
