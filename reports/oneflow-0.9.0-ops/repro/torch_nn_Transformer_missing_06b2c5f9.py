# torch.nn.Transformer is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.Transformer exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.Transformer')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
