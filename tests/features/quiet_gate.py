"""A squeeze-and-excite gate whose inputs start small."""

import torch


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = torch.nn.Conv2d(3, 8, 3, stride=2, padding=1)
        self.head = torch.nn.Linear(8, 10)
        self.excite = torch.nn.Conv2d(8, 8, 1)
        self.gate = torch.nn.Hardsigmoid(inplace=True)

    def forward(self, x):
        x = self.stem(x)
        x = x * self.gate(self.excite(x.mean(dim=(2, 3), keepdim=True)))
        return self.head(x.mean(dim=(2, 3)))


def build():
    return Net()
