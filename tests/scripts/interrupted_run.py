"""Train for two epochs, stop, and finish the run from the checkpoint."""

import os
import tempfile

import torch
import torch.nn as nn
from torch.utils.data import DataLoader, TensorDataset


def train(loader, path, until):
    model = nn.Sequential(nn.Conv2d(1, 4, 3, bias=False), nn.BatchNorm2d(4), nn.Tanh(), nn.Flatten(), nn.Linear(144, 4))
    optimizer = torch.optim.Adam(model.parameters(), lr=0.01, weight_decay=1e-4)
    scheduler = torch.optim.lr_scheduler.StepLR(optimizer, step_size=3, gamma=0.3)
    criterion = nn.CrossEntropyLoss()
    start = 0
    if os.path.exists(path):
        state = torch.load(path, map_location="cpu")
        model.load_state_dict(state["model"])
        optimizer.load_state_dict(state["optimizer"])
        scheduler.load_state_dict(state["scheduler"])
        start = state["epoch"] + 1

    for epoch in range(start, until):
        for x, y in loader:
            optimizer.zero_grad()
            loss = criterion(model(x), y)
            loss.backward()
            optimizer.step()
        scheduler.step()
        print(f"epoch {epoch}: loss {loss.item():.6f}, next lr {optimizer.param_groups[0]['lr']:.6f}")
        parts = {"model": model, "optimizer": optimizer, "scheduler": scheduler}
        torch.save({"epoch": epoch, **{name: part.state_dict() for name, part in parts.items()}}, path)


def main():
    torch.manual_seed(14)
    digits = torch.randn(4, 1, 8, 8)
    y = torch.randint(0, 4, (48,))
    x = digits[y] + torch.randn(48, 1, 8, 8)
    loader = DataLoader(TensorDataset(x, y), batch_size=16, shuffle=True)
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "run.pt")
        train(loader, path, until=2)
        train(loader, path, until=4)


if __name__ == "__main__":
    main()
