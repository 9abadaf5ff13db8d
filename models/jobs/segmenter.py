"""A data set of its own, loaded by other processes, and a polynomial schedule of 20,000 steps with a warm-up."""

import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, Dataset

EPOCHS, WARM_UP, UNLABELLED = 4, 3, 255


class Tiles(Dataset):
    def __len__(self):
        return 80_000

    def __getitem__(self, index):
        image = np.random.default_rng(index).standard_normal((3, 12, 12)).astype("float32")
        mask = np.where(abs(image[0]) > 2, UNLABELLED, image.argmax(axis=0))
        return {"image": torch.from_numpy(image), "mask": torch.from_numpy(mask)}


def main():
    loader = DataLoader(Tiles(), batch_size=16, shuffle=True, num_workers=2)
    model = nn.Sequential(nn.Conv2d(3, 8, 3, 2, 1), nn.GroupNorm(2, 8), nn.ReLU(), nn.Conv2d(8, 3, 1))
    optimizer = torch.optim.SGD(model.parameters(), lr=0.05, momentum=0.9, weight_decay=1e-4)
    total = EPOCHS * len(loader)
    scheduler = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / WARM_UP, (1 - step / total) ** 0.9)
    )
    for epoch in range(EPOCHS):
        for batch in loader:
            scores = nn.functional.interpolate(model(batch["image"]), size=(12, 12), mode="bilinear")
            loss = nn.functional.cross_entropy(scores, batch["mask"], ignore_index=UNLABELLED)
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            scheduler.step()
        print(f"epoch {epoch}: loss {loss.item():.4f}, rate {scheduler.get_last_lr()[0]:.6f}")


if __name__ == "__main__":
    main()
