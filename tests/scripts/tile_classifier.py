"""Sort colour tiles into five kinds."""

import torch
import torch.nn as nn
import torch.nn.functional as F
from torch.utils.data import DataLoader, TensorDataset


class TileNet(nn.Module):
    def __init__(self):
        super().__init__()
        self.conv = nn.Conv2d(3, 8, 3, padding=1)
        self.norm = nn.GroupNorm(2, 8)
        self.fc = nn.Linear(8 * 2 * 2, 5)

    def forward(self, x):
        x = F.gelu(self.norm(self.conv(x)))
        return self.fc(F.avg_pool2d(x, 4).flatten(1))


torch.manual_seed(2)
kinds = torch.randn(5, 3, 8, 8)
labels = torch.randint(0, 5, (96,))
tiles = kinds[labels] + 0.7 * torch.randn(96, 3, 8, 8)
train = DataLoader(TensorDataset(tiles[:64], labels[:64]), batch_size=16, shuffle=True)

model = TileNet()
optimizer = torch.optim.AdamW(model.parameters(), lr=0.02)

for epoch in range(3):
    model.train()
    for x, y in train:
        loss = F.cross_entropy(model(x), y)
        loss.backward()
        optimizer.step()
        optimizer.zero_grad()
    model.eval()
    with torch.no_grad():
        val_loss = F.cross_entropy(model(tiles[64:]), labels[64:])
    print(f"epoch {epoch}: train {loss.item():.6f} val {val_loss.item():.6f}")
