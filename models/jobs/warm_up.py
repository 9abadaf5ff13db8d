"""AdamW as it comes, with a linear warm-up before the cosine decay."""

import torch
from torch import nn
from torch.optim.lr_scheduler import CosineAnnealingLR, LinearLR, SequentialLR

STEPS, WARM_UP = 5000, 500

torch.manual_seed(3)
model = nn.Sequential(nn.Linear(12, 16), nn.LayerNorm(16), nn.GELU(), nn.Linear(16, 5))
optimizer = torch.optim.AdamW(model.parameters(), lr=1e-2)
parts = [LinearLR(optimizer, 0.01, total_iters=WARM_UP), CosineAnnealingLR(optimizer, STEPS - WARM_UP)]
scheduler = SequentialLR(optimizer, parts, milestones=[WARM_UP])
for _ in range(STEPS):
    x = torch.randn(128, 12)
    optimizer.zero_grad()
    nn.functional.cross_entropy(model(x), x[:, :5].argmax(dim=1)).backward()
    optimizer.step()
    scheduler.step()
