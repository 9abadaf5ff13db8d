"""A remainder of values that cannot be negative."""

import torch


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = torch.nn.Conv2d(3, 8, 3, stride=2, padding=1)
        self.head = torch.nn.Linear(8, 10)

    def forward(self, x):
        x = self.stem(x)
        return self.head((x.sigmoid() * 5 % 2.0).mean(dim=(2, 3)))


def build():
    return Net()
