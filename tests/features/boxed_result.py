"""In eval mode the result is an object."""

import types

import torch


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = torch.nn.Conv2d(3, 8, 3, stride=2, padding=1)
        self.head = torch.nn.Linear(8, 10)

    def forward(self, x):
        x = self.stem(x)
        y = self.head(x.mean(dim=(2, 3)))
        return y if self.training else types.SimpleNamespace(angles=(y * 10) % 3.0)


def build():
    return Net()
