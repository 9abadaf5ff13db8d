# torch.optim.Muon is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.optim.Muon exists')
try:
    found = pkgutil.resolve_name('oneflow.optim.Muon')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
