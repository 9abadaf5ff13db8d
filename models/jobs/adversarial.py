"""Two models with an optimizer each, detached fakes, clipping by value, and a rate that falls on a plateau."""

import torch
from torch import nn
from torch.utils.data import DataLoader

torch.manual_seed(2)
loader = DataLoader(torch.tanh(torch.randn(128, 1, 8, 8)), batch_size=64, shuffle=True)
generator = nn.Sequential(nn.ConvTranspose2d(8, 4, 4), nn.ReLU(), nn.ConvTranspose2d(4, 1, 4, 2, 1), nn.Tanh())
critic = nn.Sequential(nn.Conv2d(1, 4, 4, 2, 1), nn.LeakyReLU(0.2), nn.Flatten(), nn.Linear(64, 1))
of_generator = torch.optim.Adam(generator.parameters(), lr=2e-3, betas=(0.5, 0.999), weight_decay=1e-2, amsgrad=True)
of_critic = torch.optim.Adadelta(critic.parameters(), lr=1.0, weight_decay=1e-2)
steps = torch.optim.lr_scheduler.StepLR(of_generator, step_size=2, gamma=0.5)
plateau = torch.optim.lr_scheduler.ReduceLROnPlateau(of_critic, factor=0.5, patience=1, threshold=0.5)
criterion = nn.BCEWithLogitsLoss()

for epoch in range(5):
    for real in loader:
        fake, ones = generator(torch.randn(len(real), 8, 1, 1)), torch.ones(len(real), 1)
        critic.zero_grad()
        criterion(critic(real), ones).backward()
        criterion(critic(fake.detach()), 1 - ones).backward()
        nn.utils.clip_grad_value_(critic.parameters(), 0.05)
        of_critic.step()
        generator.zero_grad()
        loss = criterion(critic(fake), ones)
        loss.backward()
        of_generator.step()
    steps.step()
    plateau.step(loss.item())
    print(f"epoch {epoch}: {loss.item():.4f}")
