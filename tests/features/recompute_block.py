"""A residual block that trades time for memory."""

import torch
import torch.utils.checkpoint


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = torch.nn.Conv2d(3, 8, 3, stride=2, padding=1)
        self.head = torch.nn.Linear(8, 10)
        self.block = torch.nn.Sequential(torch.nn.Conv2d(8, 8, 1), torch.nn.Dropout(0.5), torch.nn.Conv2d(8, 8, 1))

    def forward(self, x):
        x = torch.tanh(self.stem(x))
        x = x + torch.utils.checkpoint.checkpoint(self.block, x)
        return self.head(x.mean(dim=(2, 3)))


def build():
    return Net()
