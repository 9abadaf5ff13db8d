# torch.nn.TransformerDecoderLayer is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.TransformerDecoderLayer exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.TransformerDecoderLayer')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
