# torch.native_layer_norm is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.native_layer_norm exists')
try:
    found = pkgutil.resolve_name('oneflow.native_layer_norm')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
