import torch


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.conv = torch.nn.Conv2d(3, 4, 3)

    def forward(self, x):
        x = self.conv(x)
        return torch.sort(x.flatten(1), dim=1)[0]


def build():
    return Net()
