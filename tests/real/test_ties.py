"""Equal values leave each framework a choice, which is no fault and must not be blamed for one."""

import pytest

# The scores are all equal in the eval mode that follows the training, and only there.
TIED_AFTER_TRAINING = """
self.has_trained = self.training or getattr(self, "has_trained", False)
scores = x.mean(1).flatten(1) * float(self.training or not self.has_trained)
x = x + x.flatten(2)[:, :, scores.topk(40, dim=1)[1][0]].mean(2)[..., None, None]
"""
# As in a detector's choice of hard negatives.
RANKS_WITH_INFINITIES = """
losses = x.masked_fill(x < 0, -float("inf")).flatten(1)
x = x * (losses.sort(1, descending=True)[1].sort(1)[1] < 50).view(x.shape).to(x.dtype)
"""
# This is beyond float32 on grown weights, and a sum of infinities depends on its order.
OVERFLOWS_ONCE_GROWN = "x = x + torch.tanh(self.wide(x**9 * 1e31) * 1e-38)"


@pytest.mark.parametrize(
    ("forward", "init"),
    [
        pytest.param(TIED_AFTER_TRAINING, "", id="alone"),
        pytest.param(RANKS_WITH_INFINITIES + TIED_AFTER_TRAINING, "", id="beside tied infinities"),
        pytest.param(OVERFLOWS_ONCE_GROWN + TIED_AFTER_TRAINING, "self.wide = nn.Conv2d(8, 8, 3, 1, 1)", id="overflow"),
    ],
)
def test_ties_that_set_in_after_the_training_raise_no_alarm(frameworks, model_file, forward, init):
    result = frameworks.compare(model_file(forward, init=init))
    assert result.model.verdict.value == "pass", result.model.cause
    assert not [each.id for each in result.findings.values() if each.kind.value == "wrong-gradient"]
