# torch.logit is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.logit exists')
try:
    found = pkgutil.resolve_name('oneflow.logit')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
