"""A side branch whose gradient is scaled by its width."""

import torch


class Brake(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        ctx.rate = 2.0 / x.shape[1]
        return x.clone()

    @staticmethod
    def backward(ctx, grad):
        return grad * ctx.rate


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = torch.nn.Conv2d(3, 8, 3, stride=2, padding=1)
        self.head = torch.nn.Linear(8, 10)
        self.mix = torch.nn.Conv2d(8, 8, 1)

    def forward(self, x):
        x = torch.tanh(self.stem(x))
        x = x + self.mix(Brake.apply(x))
        return self.head(x.mean(dim=(2, 3)))


def build():
    return Net()
