"""Fine-tuning with a frozen trunk that is added later, an averaged copy, and a run that stops and is resumed."""

import copy
import os
import tempfile

import torch
from torch import nn
from torch.utils.data import DataLoader, Subset, TensorDataset


def new_job():
    trunk = nn.Sequential(nn.Conv2d(3, 6, 3, stride=2), nn.BatchNorm2d(6), nn.GELU(), nn.Flatten())
    model = nn.Sequential(trunk, nn.Linear(6 * 5 * 5, 4))
    optimizer = torch.optim.AdamW(model[1].parameters(), lr=3e-3, betas=(0.9, 0.95), weight_decay=0.05)
    optimizer.add_param_group({"params": list(trunk.parameters()), "lr": 1e-3})
    scheduler = torch.optim.lr_scheduler.MultiStepLR(optimizer, milestones=[1, 3], gamma=0.5)
    return {"model": model, "averaged": copy.deepcopy(model).eval(), "optimizer": optimizer, "scheduler": scheduler}


def train(job, loader, epochs):
    model, averaged, optimizer = job["model"], job["averaged"], job["optimizer"]
    for epoch in epochs:
        # The norm's scale and shift stay frozen, and its statistics are kept in the first epoch.
        model.train()
        model[0][1].train(epoch > 0)
        model[0][1].requires_grad_(False)
        for x, y in loader:
            optimizer.zero_grad(set_to_none=True)
            nn.functional.cross_entropy(model(x), y).backward()
            optimizer.step()
            with torch.no_grad():
                for mean, parameter in zip(averaged.parameters(), model.parameters()):
                    mean.mul_(0.75).add_(parameter, alpha=0.25)
        job["scheduler"].step()


def main():
    torch.manual_seed(1)
    labels = torch.randint(0, 4, (100,))
    images = torch.randn(4, 3, 12, 12)[labels] + torch.randn(100, 3, 12, 12)
    training, held_out = (Subset(TensorDataset(images, labels), part) for part in (range(80), range(80, 100)))
    loader = DataLoader(training, batch_size=32, shuffle=True)
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "last.pt")
        train(job := new_job(), loader, range(2))
        torch.save({name: part.state_dict() for name, part in job.items()}, path)
        saved = torch.load(path, map_location="cpu")
    for name, part in (job := new_job()).items():
        part.load_state_dict(saved[name])
    train(job, loader, range(2, 4))
    with torch.no_grad():
        for x, y in DataLoader(held_out, batch_size=32):
            print("loss of the averaged copy:", nn.functional.cross_entropy(job["averaged"](x), y).item())


if __name__ == "__main__":
    main()
