"""A recomputed block with a hand-written rounding."""

import torch
import torch.utils.checkpoint


class Clip(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        return x.clamp(-0.5, 0.5)

    @staticmethod
    def backward(ctx, grad):
        return grad


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = torch.nn.Conv2d(3, 8, 3, stride=2, padding=1)
        self.head = torch.nn.Linear(8, 10)
        self.block = torch.nn.Sequential(torch.nn.Conv2d(8, 8, 1), torch.nn.GroupNorm(2, 8), torch.nn.Tanh())

    def forward(self, x):
        x = torch.tanh(self.stem(x))
        x = x + torch.utils.checkpoint.checkpoint(self.block, x)
        x = Clip.apply(x)
        return self.head(x.mean(dim=(2, 3)))


def build():
    return Net()
