# torch.nn.functional.rrelu is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.functional.rrelu exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.functional.rrelu')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
