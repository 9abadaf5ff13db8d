"""Spot keywords in small spectrograms, with an inverse-square-root schedule."""

import torch
import torch.nn as nn
from torch.optim.lr_scheduler import _LRScheduler
from torch.utils.data import DataLoader, TensorDataset


class InverseRoot(_LRScheduler):
    def __init__(self, optimizer):
        self.calls = 0
        super().__init__(optimizer)

    def get_lr(self):
        self.calls += 1
        return [base / self.calls**0.5 for base in self.base_lrs]


def main():
    torch.manual_seed(4)
    words = torch.randn(3, 8, 12)
    y = torch.randint(0, 3, (48,))
    x = words[y] + torch.randn(48, 8, 12)
    loader = DataLoader(TensorDataset(x, y), batch_size=16, shuffle=True)

    model = nn.Sequential(nn.Conv1d(8, 6, 3), nn.ReLU(), nn.Flatten(), nn.Linear(60, 3))
    criterion = nn.CrossEntropyLoss()
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1, momentum=0.9)
    scheduler = InverseRoot(optimizer)

    for epoch in range(3):
        for clip, word in loader:
            optimizer.zero_grad()
            loss = criterion(model(clip), word)
            loss.backward()
            optimizer.step()
            scheduler.step()
        print(f"epoch {epoch}: loss {loss.item():.6f}, lr {scheduler.get_last_lr()[0]:.6f}")


if __name__ == "__main__":
    main()
