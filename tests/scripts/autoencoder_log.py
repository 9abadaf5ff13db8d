"""Train a small autoencoder and log a few diagnostics after each epoch."""

import torch
import torch.nn as nn
import torch.nn.functional as F
from torch.utils.data import DataLoader


def report(epoch, loss, model, optimizer):
    print(f"epoch {epoch}: reconstruction {loss:.6f}")
    for i, (name, p) in enumerate(model.named_parameters()):
        moment = optimizer.state[p]["exp_avg"]
        print(f"  [{i}] {name:9s} size {p.abs().mean().item():.6f} moment {moment.abs().mean().item():.6f}")


def main():
    torch.manual_seed(6)
    images = F.avg_pool2d(torch.randn(48, 1, 10, 10), 3, stride=1)
    loader = DataLoader(images, batch_size=12, shuffle=True)
    model = nn.Sequential(
        nn.Conv2d(1, 4, 4, stride=2, padding=1),
        nn.Tanh(),
        nn.ConvTranspose2d(4, 1, 4, stride=2, padding=1),
    )
    optimizer = torch.optim.Adam(model.parameters(), lr=0.01)

    for epoch in range(2):
        total = 0.0
        for x in loader:
            loss = F.mse_loss(model(x), x)
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            total += loss.item()
        report(epoch, total / len(loader), model, optimizer)


if __name__ == "__main__":
    main()
