# torch.histogramdd is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.histogramdd exists')
try:
    found = pkgutil.resolve_name('oneflow.histogramdd')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
