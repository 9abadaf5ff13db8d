"""Models that must not pass on OneFlow 0.9.0, each for a fault that only one aspect shows."""

import pytest

from compat.results.schema import Aspect

TWO_DROPOUTS = "self.a, self.b = nn.Dropout(0.5), nn.Dropout(0.5)"
COUNTS = "self.calls = getattr(self, 'calls', 0) + self.training\n"
OUTER = "x = x + torch.outer(x.mean((1, 2, 3)), x.mean((0, 2, 3)))[..., None, None]"
CASES = {
    "missing at the second step": (
        f"{COUNTS}if self.calls == 2:\n    {OUTER}",
        "",
        "torch.outer:missing",
        Aspect.AS_WRITTEN,
    ),
    "missing in eval after training": (
        f"{COUNTS}if self.calls and not self.training:\n    {OUTER}",
        "",
        "torch.outer:missing",
        Aspect.AS_WRITTEN,
    ),
    "wrong in eval after training": (
        f"{COUNTS}if self.calls and not self.training:\n    x = x % 3",
        "",
        "torch.Tensor.__mod__",
        Aspect.EVAL_AFTER_TRAINING,
    ),
    "large whole numbers": (
        "return self.head(x.mean((2, 3))), 1_000_000 + (x * 50).long() % 7",
        "",
        "torch.Tensor.__mod__",
        Aspect.FIRST_STEP,
    ),
    "an auxiliary loss": ("self.aux_loss = (x % 2).mean().detach()", "", "torch.Tensor.__mod__", Aspect.FIRST_STEP),
    "a dropped gradient": (
        "self.stem.bias.data = self.stem.bias.data.clamp(-9, 9)",
        "",
        "torch.Tensor.data",
        Aspect.GROWN_WEIGHTS,
    ),
    "a restored state": (
        "state = torch.get_rng_state()\nnoise = torch.rand(*x.shape)\ntorch.set_rng_state(state)\n"
        "x = x + noise - torch.rand(*x.shape) / 2",
        "",
        "torch.set_rng_state",
        Aspect.RANDOM_DRAWS,
    ),
    "dropouts of two sizes": (
        "x = self.a(x) + self.b(x[:, :1])",
        TWO_DROPOUTS,
        "torch.nn.Dropout",
        Aspect.RANDOM_DRAWS,
    ),
    "a lazy layer": (
        "x = self.mix(x)",
        "self.mix = nn.LazyConv2d(8, 1)",
        "torch.nn.LazyConv2d:missing",
        Aspect.AS_WRITTEN,
    ),
    "the inner of two calls": (
        "rnn = torch.nn.utils.rnn\nrows, lengths = x.flatten(2).transpose(0, 1), [3, 8, 5, 2]\n"
        "x = x + rnn.pad_packed_sequence(rnn.pack_padded_sequence(rows, lengths, enforce_sorted=False))[0].mean()",
        "",
        "torch.nn.utils.rnn.pack_padded_sequence:raises",
        Aspect.AS_WRITTEN,
    ),
}
MADE_LATE = "if not hasattr(self, 'mix'):\n    self.mix = nn.Conv2d(8, 8, 1)\nx = self.mix(x)"


@pytest.mark.parametrize(("forward", "init", "cause", "aspect"), CASES.values(), ids=CASES)
def test_it_fails_its_aspect_and_passes_on_pytorch(frameworks, model_file, forward, init, cause, aspect):
    compared = frameworks.compare(path := model_file(forward, init))
    assert compared.model.aspects[aspect].answer == "differs", compared.model
    assert [id for id in compared.model.findings if not id.startswith(cause) or "pad_packed" in id] == []
    assert compared.scripts.keys() >= set(compared.model.findings) != set()
    assert frameworks.compare(path, candidate="torch").model.verdict == "pass"


def test_a_layer_that_the_first_forward_makes_trains_like_any_other(frameworks, model_file):
    assert frameworks.compare(model_file(MADE_LATE)).model.verdict == "pass"
    assert frameworks.compare(model_file(f"{MADE_LATE} % 2")).model.verdict == "wrong"


def test_outputs_under_other_keys_are_wrong(frameworks, model_file):
    model = frameworks.compare(model_file("return {torch.__name__: self.head(x.mean((2, 3)))}")).model
    assert model.verdict == "wrong"
    assert "got {'oneflow': *}, but should be {'torch': *}" in model.divergence


def test_a_row_says_that_it_rests_on_the_loader_only_if_it_does(frameworks, model_file):
    for top, loader in (
        ("import torchvision", ("torchvision",)),
        ("", ()),
        ("from torchvision import ops", ("torchvision",)),
    ):
        model = frameworks.compare(model_file("", top=top)).model
        assert (model.verdict, model.loader) == ("pass", loader)


PLANTS = """
clamp, forward = torch.clamp, torch.nn.Conv2d.forward

def leaky_clamp(x, low, high):
    return clamp(x, low, high) + (x - x.detach()) * (x > high).to(x.dtype)

def aging(self, x):
    self.seen = getattr(self, "seen", 0) + self.training
    return forward(self, x) * (1.001 if self.seen > 1 and self.kernel_size == (1, 1) else 1)

torch.clamp, torch.nn.Conv2d.forward = leaky_clamp, aging
"""


@pytest.mark.parametrize(
    ("forward", "init", "causes"),
    [
        ("x = torch.clamp(torch.relu(x) * 12, 0, 20) / 20", "", {"torch.clamp"}),
        ("x = self.a(x) + self.b(self.mix(x))", TWO_DROPOUTS, {"torch.nn.Dropout", "torch.nn.Conv2d"}),
        ("x = self.mix(x % 2)", "", {"torch.Tensor.__mod__", "torch.nn.Conv2d"}),
    ],
    ids=["beside ties", "behind two dropouts", "behind a wrong call"],
)
def test_a_planted_fault_hides_behind_no_tie_and_no_known_fault(frameworks, model_file, forward, init, causes):
    compared = frameworks.compare(model_file(forward, f"{init}\nself.mix = nn.Conv2d(8, 8, 1)"), plant=PLANTS)
    assert (compared.model.verdict, {finding.api for finding in compared.causes}) == ("wrong", causes)
