"""Two fixed filters, the second cloned from the first."""

import copy

import torch


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = torch.nn.Conv2d(3, 8, 3, stride=2, padding=1)
        self.head = torch.nn.Linear(8, 10)
        self.first = torch.nn.Conv2d(8, 8, 1).requires_grad_(False)
        self.second = copy.deepcopy(self.first)

    def forward(self, x):
        x = torch.tanh(self.stem(x))
        x = self.second(torch.tanh(self.first(x)))
        return self.head(x.mean(dim=(2, 3)))


def build():
    return Net()
