"""One trunk, two heads: the tasks take turns, a batch each."""

import torch
import torch.nn as nn
from torch.utils.data import DataLoader, TensorDataset

CLASSES = {"shape": 3, "texture": 5}


class SharedNet(nn.Module):
    def __init__(self):
        super().__init__()
        self.trunk = nn.Sequential(nn.Conv2d(1, 4, 3, stride=2), nn.ReLU(), nn.Flatten())
        self.heads = nn.ModuleDict({task: nn.Linear(64, n) for task, n in CLASSES.items()})

    def forward(self, x, task):
        return self.heads[task](self.trunk(x))


def task_loader(classes):
    templates = torch.randn(classes, 1, 9, 9)
    y = torch.randint(0, classes, (36,))
    x = templates[y] + 0.5 * torch.randn(36, 1, 9, 9)
    return DataLoader(TensorDataset(x, y), batch_size=12, shuffle=True)


torch.manual_seed(21)
loaders = {task: task_loader(n) for task, n in CLASSES.items()}
model = SharedNet()
loss_fn = nn.CrossEntropyLoss()
opt = torch.optim.SGD(model.parameters(), lr=0.05, momentum=0.9)

for epoch in range(2):
    for batches in zip(*loaders.values()):
        for task, (x, y) in zip(loaders, batches):
            opt.zero_grad()
            loss = loss_fn(model(x, task), y)
            loss.backward()
            opt.step()
            print(f"epoch {epoch} {task:8s} {loss.item():.6f}")
