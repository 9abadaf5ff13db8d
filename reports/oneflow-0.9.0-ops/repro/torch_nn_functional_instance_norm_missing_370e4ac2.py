# torch.nn.functional.instance_norm is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.functional.instance_norm exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.functional.instance_norm')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
