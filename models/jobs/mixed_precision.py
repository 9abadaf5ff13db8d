"""A script that takes a GPU if there is one, with a gradient scaler, one cycle, and an averaged model."""

import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset, random_split

device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
torch.manual_seed(4)
data, _ = random_split(TensorDataset(torch.randn(320, 3, 8, 8), torch.randint(0, 4, (320,))), [0.8, 0.2])
loader = DataLoader(data, batch_size=128, pin_memory=device.type == "cuda")
model = nn.Sequential(nn.Conv2d(3, 4, 3), nn.ReLU(), nn.Flatten(), nn.Linear(144, 4)).to(device)
scaler = torch.amp.GradScaler(device.type, enabled=False)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1, momentum=0.9)
scheduler = torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr=0.1, total_steps=3 * len(loader))
averaged = torch.optim.swa_utils.AveragedModel(model)
for _ in range(3):
    for x, y in loader:
        with torch.autocast(device.type, dtype=torch.bfloat16):
            loss = nn.functional.cross_entropy(model(x.to(device, non_blocking=True)), y.to(device))
        optimizer.zero_grad()
        scaler.scale(loss).backward()
        scaler.step(optimizer)
        scaler.update()
        scheduler.step()
    averaged.update_parameters(model)
