# torch.signal.windows.general_hamming is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.signal.windows.general_hamming exists')
try:
    found = pkgutil.resolve_name('oneflow.signal.windows.general_hamming')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
