# torch.special.xlog1py is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.special.xlog1py exists')
try:
    found = pkgutil.resolve_name('oneflow.special.xlog1py')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
