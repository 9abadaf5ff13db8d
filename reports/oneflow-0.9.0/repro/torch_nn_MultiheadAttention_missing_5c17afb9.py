# torch.nn.MultiheadAttention is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.MultiheadAttention exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.MultiheadAttention')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
