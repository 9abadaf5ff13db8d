"""Classify 8x8 patches, with a short warm-up before the cosine decay."""

import torch
import torch.nn as nn
from torch.optim.lr_scheduler import CosineAnnealingLR, LinearLR, SequentialLR
from torch.utils.data import DataLoader, TensorDataset

EPOCHS, WARMUP = 3, 4

torch.manual_seed(0)
patterns = torch.randn(4, 3, 8, 8)
labels = torch.randint(0, 4, (64,))
images = patterns[labels] + torch.randn(64, 3, 8, 8)
loader = DataLoader(TensorDataset(images, labels), batch_size=16, shuffle=True)

model = nn.Sequential(
    nn.Conv2d(3, 8, 3, padding=1),
    nn.ReLU(),
    nn.MaxPool2d(2),
    nn.Flatten(),
    nn.Linear(8 * 4 * 4, 4),
)
criterion = nn.CrossEntropyLoss()
optimizer = torch.optim.SGD(model.parameters(), lr=0.05, momentum=0.9)
warmup = LinearLR(optimizer, start_factor=0.1, total_iters=WARMUP)
decay = CosineAnnealingLR(optimizer, T_max=EPOCHS * len(loader) - WARMUP)
scheduler = SequentialLR(optimizer, [warmup, decay], milestones=[WARMUP])

for epoch in range(EPOCHS):
    total = 0.0
    for x, y in loader:
        optimizer.zero_grad()
        loss = criterion(model(x), y)
        loss.backward()
        optimizer.step()
        scheduler.step()
        total += loss.item()
    print(f"epoch {epoch}: loss {total / len(loader):.6f}")
