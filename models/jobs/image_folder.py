"""Images from a folder, with torchvision's random transforms."""

import os
import tempfile

import numpy as np
import torch
from PIL import Image
from torch import nn
from torchvision import datasets, transforms

with tempfile.TemporaryDirectory() as folder:
    for index, pixels in enumerate(np.random.default_rng(0).integers(0, 256, (48, 24, 24, 3), dtype="uint8")):
        os.makedirs(os.path.join(folder, str(index % 3)), exist_ok=True)
        Image.fromarray(pixels).save(os.path.join(folder, str(index % 3), f"{index}.png"))
    steps = [transforms.RandomResizedCrop(16), transforms.RandomHorizontalFlip(), transforms.ToTensor()]
    data = datasets.ImageFolder(folder, transforms.Compose([*steps, transforms.Normalize([0.5] * 3, [0.25] * 3)]))
    model = nn.Sequential(nn.Conv2d(3, 4, 3, 2), nn.BatchNorm2d(4), nn.ReLU(), nn.Flatten(), nn.Linear(196, 3))
    optimizer = torch.optim.SGD(model.parameters(), lr=0.01, momentum=0.9)
    for _ in range(2):
        for x, y in torch.utils.data.DataLoader(data, batch_size=32, shuffle=True, num_workers=2):
            optimizer.zero_grad()
            nn.functional.cross_entropy(model(x), y).backward()
            optimizer.step()
