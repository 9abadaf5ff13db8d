"""A decoder layer with its direction and length apart."""

import torch


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = torch.nn.Conv2d(3, 8, 3, stride=2, padding=1)
        self.head = torch.nn.Linear(8, 10)
        self.up = torch.nn.utils.weight_norm(torch.nn.ConvTranspose2d(8, 8, 2, stride=2), dim=1)

    def forward(self, x):
        x = torch.tanh(self.stem(x))
        x = self.up(x)
        return self.head(x.mean(dim=(2, 3)))


def build():
    return Net()
