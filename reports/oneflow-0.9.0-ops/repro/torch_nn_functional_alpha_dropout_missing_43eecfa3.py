# torch.nn.functional.alpha_dropout is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.functional.alpha_dropout exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.functional.alpha_dropout')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
