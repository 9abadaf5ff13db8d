# torch.addbmm is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.addbmm exists')
try:
    found = pkgutil.resolve_name('oneflow.addbmm')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
