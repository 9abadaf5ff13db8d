"""A learned position table with a bounded start."""

import torch


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = torch.nn.Conv2d(3, 8, 3, stride=2, padding=1)
        self.head = torch.nn.Linear(8, 10)
        self.table = torch.nn.Parameter(torch.empty(1, 8, 16, 16))
        torch.nn.init.trunc_normal_(self.table, std=1.0, a=-1.0, b=1.0)

    def forward(self, x):
        x = torch.tanh(self.stem(x))
        x = torch.tanh(x + self.table)
        return self.head(x.mean(dim=(2, 3)))


def build():
    return Net()
