# torch.logdet is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.logdet exists')
try:
    found = pkgutil.resolve_name('oneflow.logdet')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
