"""Train on day and night frames. The model is deployed by day, so night
frames teach the weights but must stay out of the normalisation statistics."""

import torch
import torch.nn as nn
from torch.utils.data import DataLoader, TensorDataset

torch.manual_seed(13)
scenes = torch.randn(3, 3, 8, 8)


def frames(count, gain, offset):
    y = torch.randint(0, 3, (count,))
    return gain * (scenes[y] + torch.randn(count, 3, 8, 8)) + offset, y


day = DataLoader(TensorDataset(*frames(48, 1.0, 0.5)), batch_size=16, shuffle=True)
night = DataLoader(TensorDataset(*frames(48, 0.4, -1.5)), batch_size=16, shuffle=True)
val_x, val_y = frames(32, 1.0, 0.5)

model = nn.Sequential(
    nn.Conv2d(3, 6, 3, bias=False),
    nn.BatchNorm2d(6),
    nn.ReLU(),
    nn.Flatten(),
    nn.Linear(6 * 6 * 6, 3),
)
criterion = nn.CrossEntropyLoss()
optimizer = torch.optim.SGD(model.parameters(), lr=0.02, momentum=0.9)


def keep_statistics(flag):
    for module in model.modules():
        if isinstance(module, nn.BatchNorm2d):
            module.track_running_stats = flag


for epoch in range(3):
    model.train()
    for (day_x, day_y), (night_x, night_y) in zip(day, night):
        loss = criterion(model(day_x), day_y)
        keep_statistics(False)
        loss = loss + 0.5 * criterion(model(night_x), night_y)
        keep_statistics(True)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
    model.eval()
    with torch.no_grad():
        val_loss = criterion(model(val_x), val_y)
    print(f"epoch {epoch}: train {loss.item():.6f}, validation {val_loss.item():.6f}")
