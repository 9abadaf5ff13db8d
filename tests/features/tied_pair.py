"""Two layers with one weight, and a reparametrised head."""

import torch


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = torch.nn.Conv2d(3, 8, 3, stride=2, padding=1)
        self.head = torch.nn.utils.weight_norm(torch.nn.Linear(8, 10))
        self.parts = torch.nn.ModuleDict({"a": torch.nn.Conv2d(8, 8, 1), "b": torch.nn.Conv2d(8, 8, 1)})
        self.parts["b"].weight = self.parts["a"].weight
        self.gains = torch.nn.ParameterList([torch.nn.Parameter(torch.ones(1)) for _ in range(2)])

    def forward(self, x):
        x = torch.tanh(self.stem(x))
        for part, gain in zip(self.parts.values(), self.gains, strict=True):
            x = torch.tanh(part(x)) * gain
        return self.head(x.mean(dim=(2, 3)))


def build():
    return Net()
