import torch


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.conv = torch.nn.Conv2d(3, 4, 2, padding="same")

    def forward(self, x):
        x = self.conv(x)
        return x.flatten(1)


def build():
    return Net()
