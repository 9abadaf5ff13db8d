"""Shims as bridges, with no other shim beside them, against the PyTorch operators that they stand for."""

CONSTANTS = ("torch.pi", "torch.e", "torch.inf", "torch.nan")
BINARY = ("divide", "true_divide", "multiply", "subtract", "less", "less_equal")
UNARY = ("ravel", "fliplr", "flipud", "deg2rad", "rad2deg")
USES = {
    **{f"torch.{name}": f"torch.{name}(x, x.flip(1).abs() + 0.5)" for name in BINARY},
    **{f"torch.Tensor.{name}": f"x.{name}(x.flip(1).abs() + 0.5)" for name in BINARY},
    "torch.absolute": "torch.absolute(x)",
    "torch.Tensor.absolute": "x.absolute()",
    "torch.concatenate": "torch.concatenate([x, x * x], 1)",
    "torch.moveaxis": "torch.moveaxis(x, 1, 3)",
    "torch.Tensor.moveaxis": "x.moveaxis(1, 3)",
    "torch.Tensor.movedim": "x.movedim(3, 1)",
    "torch.unflatten": "torch.unflatten(x, -1, (2, -1))",
    "torch.Tensor.unflatten": "x.unflatten(1, (2, 4))",
    "torch.outer": "torch.outer(x.mean((0, 1, 2)), x.mean((0, 2, 3)))",
    "torch.Tensor.outer": "x.mean((0, 1, 2)).outer(x.mean((0, 2, 3)))",
    "torch.diff": "torch.diff(x, n=2, dim=1)",
    "torch.Tensor.diff": "x.diff()",
    "torch.div": "[torch.div(each, -2, rounding_mode='floor') for each in (x.detach() * 5, torch.arange(9) - 4)]",
    "torch.Tensor.div": "[x.detach().div(0.1, rounding_mode=mode) for mode in ('trunc', 'floor', None)]",
    "torch.Tensor.abs_": "(x * 2).abs_()",
    "torch.nn.Sequential.append": "self.chain(x)",
    "torch.nn.Sequential.extend": "self.longer(x)",
    "torch.nn.functional.pixel_shuffle": "F.pixel_shuffle(x[:, :, :5], 2)",
    "torch.nn.functional.pixel_unshuffle": "F.pixel_unshuffle(x[:, :, :6], 2)",
    "torch.lerp": "torch.lerp(x, x * x, 0.25)",
    "torch.Tensor.lerp": "x.lerp(x * x, x.flip(1))",
    **{f"torch.{name}": f"torch.{name}(x)" for name in UNARY},
    **{f"torch.Tensor.{name}": f"x.{name}()" for name in UNARY},
    "torch.is_complex": "x * (2 + torch.is_complex(x))",
    "torch.Tensor.is_complex": "x * (2 + x.is_complex())",
    "torch.get_default_device": "x * len(torch.get_default_device().type)",
    "torch.frombuffer": "x * torch.frombuffer(bytearray(range(16)), dtype=torch.uint8).to(x.dtype)",
    "torch.clone": "torch.clone(x)",
    "torch.rand_like": "x * torch.rand_like(x)",
    "torch.Tensor.bernoulli_": "x * x.detach().clone().bernoulli_(0.3)",
    "torch.var_mean": "[*torch.var_mean(x, dim=(2, 3), unbiased=False, keepdim=True), *torch.var_mean(x, 1)]",
    "torch.nn.functional.group_norm": "F.group_norm(x, 2, self.gain, self.gain * 2, 1e-3)",
    "torch.nn.functional.rms_norm": "F.rms_norm(x.permute(0, 2, 3, 1), (8,), self.gain, 1e-3)",
    "torch.nn.functional.scaled_dot_product_attention": (
        "[F.scaled_dot_product_attention(x, x * x, x, **options) for options in ({}, {'is_causal': True}, "
        "{'scale': 0.5}, {'attn_mask': x[0, 0]}, {'attn_mask': torch.ones(16, 16).triu() > 0})]"
    ),
    "torch.nn.MultiheadAttention": (
        "[*self.first(t, t * t, t), *self.second(t, t, t, attn_mask=torch.ones(4, 4).triu(1) > 0), "
        "self.first(t, t, t, key_padding_mask=torch.arange(32).reshape(4, 8) % 3 == 1, need_weights=False)[0]]"
    ),
    **{name: f"x.clamp(-1, 1) * ({name} if abs({name}) < 9 else len(str({name})))" for name in CONSTANTS},
}
INIT = """
self.gain = nn.Parameter(torch.ones(8))
self.first = nn.MultiheadAttention(6, 2, batch_first=True)
self.second = nn.MultiheadAttention(6, 3, bias=False)
self.chain = nn.Sequential(nn.Tanh()).append(nn.Conv2d(8, 2, 1))
self.longer = nn.Sequential(nn.Tanh()).extend([nn.Conv2d(8, 2, 1), nn.Tanh()])
"""


def test_every_bridge_gives_pytorchs_outputs_and_gradients(frameworks, model_file):
    # 0.8.0 lacks every one of them, so none of its own operators stands in for a bridge.
    outputs = f"[{', '.join(USES.values())}]"
    forward = f"return [each.to(x.dtype) for one in {outputs} for each in (one if isinstance(one, list) else [one])]"
    path = model_file(f"t = x.flatten(2)[:, :, :6]\n{forward}", init=INIT)
    model = frameworks.compare(path, candidate="oneflow==0.8.0", input="3x32x32").model
    assert {name.partition(":")[0] for name in model.findings} == USES.keys()
    assert (model.bridged.value, model.precision) == ("pass", "float64"), model
