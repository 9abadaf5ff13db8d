"""How a user's own line can be written so that it needs no shim. Each text holds for PyTorch too."""

_BY_TRIGGER = {
    "device": "leave out device=, and call .to(device) on the module",
    "dtype": "leave out dtype=, and call .to(dtype) on the input or the module",
    "non_blocking": "leave out non_blocking=",
    "inplace": "leave out inplace=True",
    "axis": "write dim= for axis=",
    "keepdims": "write keepdim= for keepdims=",
    "foreach": "leave out foreach=",
    "fused": "leave out fused=",
    "default-weight_decay": "name the decay, as in weight_decay=0.01",
    "default-lr": "name the rate, as in lr=0.01",
    "two-layers": "call F.dropout(x, p, self.training) in place of nn.Dropout layers",
    "negative-dim": "count the dimension from the front",
    "positional": "give the optional arguments by their names",
}
_BY_API = {
    "torch.Tensor.__mod__": "write x - y * (x / y).floor()",
    "torch.Tensor.topk": "name the dimension, as in dim=-1",
    "torch.divide": "write x / y",
    "torch.Tensor.unflatten": "use reshape",
    "torch.nn.Sequential.append": "use add_module(str(len(sequence)), layer)",
    "torch.nn.functional.smooth_l1_loss": "use nn.SmoothL1Loss",
    "torch.nn.functional.nll_loss": "use nn.NLLLoss",
    "torch.nn.functional.leaky_relu": "use nn.LeakyReLU",
    "torch.nn.functional.layer_norm": "give it both a weight and a bias, or scale its result yourself",
    "torch.optim.Optimizer.zero_grad": "write zero_grad(set_to_none=True)",
    "torch.nn.Module.zero_grad": "write zero_grad(set_to_none=True)",
    "torch.optim.lr_scheduler.SequentialLR": "compute the whole schedule in one LambdaLR",
    "torch.utils.data.random_split": "give whole lengths and a seeded generator=",
    "torchvision.transforms.ToTensor": "write torch.tensor(np.array(image)).permute(2, 0, 1).float() / 255",
}


def instead(api: str, triggers: tuple[str, ...]) -> str:
    """Returns an empty text where no simple change is known."""
    return next((_BY_TRIGGER[word] for word in triggers if word in _BY_TRIGGER), _BY_API.get(api, ""))
