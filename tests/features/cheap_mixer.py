"""A mixing layer in lower precision."""

import torch


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = torch.nn.Conv2d(3, 8, 3, stride=2, padding=1)
        self.head = torch.nn.Linear(8, 10)
        self.mix = torch.nn.Conv2d(8, 8, 1)

    def forward(self, x):
        x = torch.tanh(self.stem(x))
        with torch.autocast("cpu", dtype=torch.bfloat16):
            y = self.mix(x)
        x = x + y.to(x.dtype)
        return self.head(x.mean(dim=(2, 3)))


def build():
    return Net()
