"""A layer with a moving average of itself."""

import copy

import torch


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = torch.nn.Conv2d(3, 8, 3, stride=2, padding=1)
        self.head = torch.nn.Linear(8, 10)
        self.mix = torch.nn.Conv2d(8, 8, 1)
        self.shadow = copy.deepcopy(self.mix).requires_grad_(False)

    def forward(self, x):
        x = torch.tanh(self.stem(x))
        with torch.no_grad():
            if self.training:
                for old, new in zip(self.shadow.parameters(), self.mix.parameters(), strict=True):
                    old.mul_(0.9).add_(new * 0.1)
            target = self.shadow(x)
        x = self.mix(x) * torch.sigmoid(target)
        return self.head(x.mean(dim=(2, 3)))


def build():
    return Net()
