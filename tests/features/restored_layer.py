"""A frozen layer that is filled from another one."""

import torch


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = torch.nn.Conv2d(3, 8, 3, stride=2, padding=1)
        self.head = torch.nn.Linear(8, 10)
        self.mix = torch.nn.Conv2d(8, 8, 1)
        self.fixed = torch.nn.Conv2d(8, 8, 1)
        self.fixed.load_state_dict(self.mix.state_dict())
        self.fixed.requires_grad_(False)
        self.norm = torch.nn.BatchNorm2d(8)
        self.norm.register_forward_pre_hook(lambda module, args: (args[0] * 2,))

    def forward(self, x):
        x = torch.tanh(self.stem(x))
        self.norm.eval()
        x = self.norm(self.mix(x) + self.fixed(x))
        return self.head(x.mean(dim=(2, 3)))


def build():
    return Net()
