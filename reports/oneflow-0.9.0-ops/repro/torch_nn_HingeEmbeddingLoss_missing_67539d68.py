# torch.nn.HingeEmbeddingLoss is missing
#
# Exits non-zero until this is fixed.
import pkgutil

print('expected: oneflow.nn.HingeEmbeddingLoss exists')
try:
    found = pkgutil.resolve_name('oneflow.nn.HingeEmbeddingLoss')
except (AttributeError, ImportError) as error:
    raise SystemExit(f"actual:   {error}")
print("actual:   it exists")
