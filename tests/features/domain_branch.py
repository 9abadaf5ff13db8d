"""An adversarial side branch."""

import torch


class Reverse(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        return x

    @staticmethod
    def backward(ctx, grad):
        return -grad


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = torch.nn.Conv2d(3, 8, 3, stride=2, padding=1)
        self.head = torch.nn.Linear(8, 10)
        self.mix = torch.nn.Conv2d(8, 8, 1)

    def forward(self, x):
        x = torch.tanh(self.stem(x))
        x = x + self.mix(Reverse.apply(x))
        return self.head(x.mean(dim=(2, 3)))


def build():
    return Net()
