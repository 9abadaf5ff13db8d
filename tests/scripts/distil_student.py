"""Distil a wide network into a narrow one. The teacher goes through each
epoch's batches first, so that only one network is at work at a time."""

import torch
import torch.nn as nn
from torch.utils.data import DataLoader, TensorDataset

SEED = 42


def conv_net(width):
    return nn.Sequential(nn.Conv2d(3, width, 3), nn.ReLU(), nn.Flatten(), nn.Linear(width * 36, 5))


def main():
    torch.manual_seed(SEED)
    images = 3 * torch.randn(48, 3, 8, 8)
    loader = DataLoader(TensorDataset(images), batch_size=16, shuffle=True)
    teacher, student = conv_net(12).eval(), conv_net(4)
    divergence = nn.KLDivLoss(reduction="batchmean")
    optimizer = torch.optim.SGD(student.parameters(), lr=0.02, momentum=0.9)

    for epoch in range(3):
        torch.manual_seed(SEED + epoch)
        with torch.no_grad():
            soft_targets = [teacher(x).softmax(dim=1) for (x,) in loader]

        torch.manual_seed(SEED + epoch)
        total = 0.0
        for (x,), target in zip(loader, soft_targets):
            loss = divergence(student(x).log_softmax(dim=1), target)
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            total += loss.item()
        print(f"epoch {epoch}: divergence {total / len(loader):.6f}")


if __name__ == "__main__":
    main()
