# torch.signal.windows.general_cosine is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.signal.windows.general_cosine exists')
try:
    found = pkgutil.resolve_name('oneflow.signal.windows.general_cosine')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
