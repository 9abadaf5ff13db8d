"""Classify leaf scans with a regularised network and a cosine schedule."""

import torch
import torch.nn as nn
from torch.utils.data import DataLoader, TensorDataset

EPOCHS = 3


def evaluate(model, loader, criterion):
    model.eval()
    total, correct = 0.0, 0
    with torch.no_grad():
        for x, y in loader:
            logits = model(x)
            total += criterion(logits, y).item() * len(y)
            correct += (logits.argmax(dim=1) == y).sum().item()
    return total / len(loader.dataset), correct / len(loader.dataset)


def main():
    torch.manual_seed(0)
    species = torch.randn(4, 3, 8, 8)
    y = torch.randint(0, 4, (90,))
    x = species[y] + torch.randn(90, 3, 8, 8)
    train = DataLoader(TensorDataset(x[:70], y[:70]), batch_size=16, shuffle=True, drop_last=True)
    val = DataLoader(TensorDataset(x[70:], y[70:]), batch_size=8)

    model = nn.Sequential(
        nn.Conv2d(3, 8, 3, padding=1, bias=False),
        nn.BatchNorm2d(8),
        nn.ReLU(),
        nn.MaxPool2d(2),
        nn.Flatten(),
        nn.Dropout(0.25),
        nn.Linear(8 * 4 * 4, 4),
    )
    criterion = nn.CrossEntropyLoss(label_smoothing=0.1)
    optimizer = torch.optim.AdamW(model.parameters(), lr=5e-3, weight_decay=0.05)
    scheduler = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, EPOCHS * len(train), eta_min=1e-4)

    for epoch in range(EPOCHS):
        model.train()
        for inputs, targets in train:
            optimizer.zero_grad(set_to_none=True)
            criterion(model(inputs), targets).backward()
            optimizer.step()
            scheduler.step()
        loss, accuracy = evaluate(model, val, criterion)
        print(f"epoch {epoch}: val loss {loss:.6f}, accuracy {accuracy:.3f}")


if __name__ == "__main__":
    main()
