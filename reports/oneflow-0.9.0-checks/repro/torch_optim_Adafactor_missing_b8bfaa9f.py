# torch.optim.Adafactor is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.optim.Adafactor exists')
try:
    found = pkgutil.resolve_name('oneflow.optim.Adafactor')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
