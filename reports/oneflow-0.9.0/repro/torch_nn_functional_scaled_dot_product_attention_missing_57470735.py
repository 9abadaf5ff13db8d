# torch.nn.functional.scaled_dot_product_attention is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.functional.scaled_dot_product_attention exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.functional.scaled_dot_product_attention')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
