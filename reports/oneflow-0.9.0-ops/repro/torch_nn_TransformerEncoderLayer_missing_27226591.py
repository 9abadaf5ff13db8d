# torch.nn.TransformerEncoderLayer is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.TransformerEncoderLayer exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.TransformerEncoderLayer')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
