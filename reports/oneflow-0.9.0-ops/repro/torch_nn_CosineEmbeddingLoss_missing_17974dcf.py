# torch.nn.CosineEmbeddingLoss is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.CosineEmbeddingLoss exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.CosineEmbeddingLoss')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
