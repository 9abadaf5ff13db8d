# torch.unsafe_chunk is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.unsafe_chunk exists')
try:
    found = pkgutil.resolve_name('oneflow.unsafe_chunk')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
