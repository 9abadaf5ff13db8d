"""A gate that the stem is not trained through."""

import torch


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = torch.nn.Conv2d(3, 8, 3, stride=2, padding=1)
        self.head = torch.nn.Linear(8, 10)
        self.mix = torch.nn.Conv2d(8, 8, 1)

    def forward(self, x):
        x = torch.tanh(self.stem(x))
        before = torch.is_grad_enabled()
        torch.set_grad_enabled(False)
        gate = torch.sigmoid(4 * x)
        torch.set_grad_enabled(before)
        x = self.mix(x * gate)
        return self.head(x.mean(dim=(2, 3)))


def build():
    return Net()
