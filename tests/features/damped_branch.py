"""A side branch that learns more slowly."""

import torch


class Damp(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, rate):
        ctx.rate = rate
        return x.clone()

    @staticmethod
    def backward(ctx, grad):
        return grad * ctx.rate, None


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = torch.nn.Conv2d(3, 8, 3, stride=2, padding=1)
        self.head = torch.nn.Linear(8, 10)
        self.mix = torch.nn.Conv2d(8, 8, 1)

    def forward(self, x):
        x = torch.tanh(self.stem(x))
        x = x + self.mix(Damp.apply(x, 0.25))
        return self.head(x.mean(dim=(2, 3)))


def build():
    return Net()
