# torch.nn.functional.multi_head_attention_forward is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.functional.multi_head_attention_forward exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.functional.multi_head_attention_forward')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
