# torch.linalg.slogdet is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.linalg.slogdet exists')
try:
    found = pkgutil.resolve_name('oneflow.linalg.slogdet')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
