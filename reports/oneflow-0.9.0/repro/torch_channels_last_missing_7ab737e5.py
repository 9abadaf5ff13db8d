# torch.channels_last is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.channels_last exists')
try:
    found = pkgutil.resolve_name('oneflow.channels_last')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
