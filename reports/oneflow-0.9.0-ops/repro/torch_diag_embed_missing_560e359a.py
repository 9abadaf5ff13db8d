# torch.diag_embed is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.diag_embed exists')
try:
    found = pkgutil.resolve_name('oneflow.diag_embed')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
