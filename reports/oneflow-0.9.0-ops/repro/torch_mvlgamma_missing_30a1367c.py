# torch.mvlgamma is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.mvlgamma exists')
try:
    found = pkgutil.resolve_name('oneflow.mvlgamma')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
