"""Reach a batch of 16 on a small machine by adding up four batches of 4."""

import math

import torch
import torch.nn as nn
import torch.nn.functional as F
from torch.utils.data import DataLoader, TensorDataset

ACCUMULATE, UPDATES, WARMUP = 4, 9, 3


def rate(step):
    if step < WARMUP:
        return (step + 1) / WARMUP
    return 0.5 * (1 + math.cos(math.pi * (step - WARMUP) / (UPDATES - WARMUP)))


torch.manual_seed(12)
motifs = torch.randn(3, 2, 8, 8)
labels = torch.randint(0, 3, (48,))
images = motifs[labels] + torch.randn(48, 2, 8, 8)
loader = DataLoader(TensorDataset(images, labels), batch_size=4, shuffle=True)

model = nn.Sequential(nn.Conv2d(2, 6, 3), nn.GroupNorm(3, 6), nn.SiLU(), nn.Flatten(), nn.Linear(216, 3))
decayed = [p for p in model.parameters() if p.ndim > 1]
others = [p for p in model.parameters() if p.ndim == 1]
optimizer = torch.optim.SGD(
    [{"params": decayed, "weight_decay": 1e-3}, {"params": others}], lr=0.05, momentum=0.9, nesterov=True
)
scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, rate)

for epoch in range(3):
    for i, (x, y) in enumerate(loader, 1):
        loss = F.cross_entropy(model(x), y) / ACCUMULATE
        loss.backward()
        if i % ACCUMULATE == 0:
            norm = nn.utils.clip_grad_norm_(model.parameters(), max_norm=1.0)
            optimizer.step()
            scheduler.step()
            model.zero_grad()
            print(f"epoch {epoch} batch {i:2d}: loss {loss.item():.6f}, gradient norm {norm.item():.6f}")
