# torch.nn.functional.embedding_bag is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.functional.embedding_bag exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.functional.embedding_bag')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
