"""Several noisy views of the features, averaged."""

import torch


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = torch.nn.Conv2d(3, 8, 3, stride=2, padding=1)
        self.head = torch.nn.Linear(8, 10)
        self.views = torch.nn.ModuleList([torch.nn.Dropout(0.5) for _ in range(4)])

    def forward(self, x):
        x = torch.tanh(self.stem(x))
        x = x.mean(dim=(2, 3))
        logits = [self.head(view(x)) for view in self.views]
        return torch.stack(logits).mean(dim=0)


def build():
    return Net()
