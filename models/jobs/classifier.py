"""The usual recipe: groups, Nesterov momentum, accumulation, clipping, label smoothing and a long cosine."""

import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

EPOCHS, ACCUMULATE = 3, 2

torch.manual_seed(0)
patterns = torch.randn(10, 3, 12, 12)
labels = torch.randint(0, 10, (2200,))
images = patterns[labels] + torch.randn(2200, 3, 12, 12)
training = DataLoader(TensorDataset(images[:2100], labels[:2100]), batch_size=64, shuffle=True, drop_last=True)
validation = DataLoader(TensorDataset(images[2100:], labels[2100:]), batch_size=64)

model = nn.Sequential(
    nn.Conv2d(3, 8, 3, padding=1, bias=False),
    nn.BatchNorm2d(8),
    nn.ReLU(),
    nn.MaxPool2d(2),
    nn.Flatten(),
    nn.Dropout(0.25),
    nn.Linear(8 * 6 * 6, 10),
)
nn.init.kaiming_normal_(model[0].weight, mode="fan_out")
groups = [
    {"params": [parameter for parameter in model.parameters() if parameter.ndim > 1], "weight_decay": 5e-4},
    {"params": [parameter for parameter in model.parameters() if parameter.ndim == 1], "lr": 0.2},
]
optimizer = torch.optim.SGD(groups, lr=0.1, momentum=0.9, nesterov=True)
scheduler = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, EPOCHS * len(training) // ACCUMULATE, eta_min=1e-4)
criterion = nn.CrossEntropyLoss(label_smoothing=0.1)

for epoch in range(EPOCHS):
    model.train()
    for index, (x, y) in enumerate(training, 1):
        loss = criterion(model(x), y) / ACCUMULATE
        loss.backward()
        if index % ACCUMULATE == 0:
            norm = nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimizer.step()
            scheduler.step()
            optimizer.zero_grad()
    model.eval()
    with torch.no_grad():
        right = sum((model(x).argmax(dim=1) == y).sum().item() for x, y in validation)
    print(f"epoch {epoch}: loss {loss.item():.4f}, gradient norm {norm.item():.4f}, {right} right")
