"""Small architectures that are right on OneFlow 0.9.0, for `compat selftest` to plant faults under."""

import copy

import torch
import torch.nn.functional as F
from torch import nn

CLASSES = 10


def block(inputs, outputs, stride=1, groups=1, activation=nn.ReLU):
    convolution = nn.Conv2d(inputs, outputs, 3, stride, 1, groups=groups, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), activation())


class Residual(nn.Module):
    def __init__(self):
        super().__init__()
        self.stem, self.pool = block(3, 16, 2), nn.MaxPool2d(3, 2, 1)
        self.blocks = nn.ModuleList(
            nn.Sequential(block(16, 16), block(16, 16, activation=nn.Identity)) for _ in range(3)
        )
        self.activation, self.head = nn.ReLU(inplace=True), nn.Linear(16, CLASSES)

    def forward(self, x):
        x = self.pool(self.stem(x))
        for each in self.blocks:
            x = each(x) + x
            self.activation(x)
        return self.head(x.mean((2, 3)))


class Mobile(nn.Module):
    def __init__(self):
        super().__init__()
        self.body = nn.Sequential(block(3, 12, 2, activation=nn.SiLU), block(12, 12, 2, 12, nn.SiLU))
        self.gate = nn.Sequential(nn.AdaptiveAvgPool2d(1), nn.Conv2d(12, 12, 1), nn.Sigmoid())
        self.head = nn.Sequential(nn.Flatten(), nn.Dropout(0.25), nn.Linear(12 * 64, CLASSES))

    def forward(self, x):
        x = self.body(x)
        return self.head(x * self.gate(x))


class Dense(nn.Module):
    def __init__(self):
        super().__init__()
        self.stem, self.pool = block(3, 8, 2), nn.AvgPool2d(4)
        self.layers = nn.ModuleList(block(8 * (index + 1), 8) for index in range(3))
        self.head = nn.Linear(32 * 16, CLASSES)

    def forward(self, x):
        x = self.stem(x)
        for layer in self.layers:
            x = torch.cat([x, layer(x)], 1)
        return self.head(self.pool(x).flatten(1))


class Transformer(nn.Module):
    def __init__(self):
        super().__init__()
        self.patches, self.position = nn.Conv2d(3, 24, 8, 8), nn.Parameter(torch.zeros(1, 16, 24))
        self.norm, self.qkv = nn.LayerNorm(24), nn.Linear(24, 72)
        self.mlp = nn.Sequential(nn.LayerNorm(24), nn.Linear(24, 48), nn.GELU(), nn.Linear(48, 24))
        self.head = nn.Linear(24, CLASSES)

    def forward(self, x):
        x = self.patches(x).flatten(2).transpose(1, 2) + self.position
        query, key, value = self.qkv(self.norm(x)).reshape(-1, 16, 3, 2, 12).permute(2, 0, 3, 1, 4).unbind(0)
        weights = torch.softmax(torch.matmul(query, key.transpose(2, 3)) / 12**0.5, 3)
        x = x + torch.matmul(weights, value).transpose(1, 2).flatten(2)
        return self.head((x + self.mlp(x)).mean(1))


class Mixer(nn.Module):
    def __init__(self):
        super().__init__()
        self.patches, self.norm = nn.Conv2d(3, 24, 8, 8), nn.LayerNorm(24)
        self.tokens, self.channels, self.head = nn.Linear(16, 16), nn.Linear(24, 24), nn.Linear(24, CLASSES)

    def forward(self, x):
        x = self.patches(x).flatten(2)
        x = (x + F.gelu(self.tokens(x))).transpose(1, 2).contiguous()
        y = x * 1
        y.add_(torch.tanh(self.channels(self.norm(x))))
        return self.head(y.mean(1))


class UNet(nn.Module):
    def __init__(self):
        super().__init__()
        self.down, self.bottom = block(3, 8), block(8, 16, 2)
        self.up, self.norm, self.head = nn.ConvTranspose2d(16, 8, 2, 2), nn.GroupNorm(2, 16), nn.Conv2d(16, 4, 1)

    def forward(self, x):
        x = self.down(x)
        return self.head(self.norm(torch.cat([x, self.up(self.bottom(x))], 1)))


class Atrous(nn.Module):
    def __init__(self):
        super().__init__()
        self.body = nn.Sequential(block(3, 8, 2), block(8, 16, 2))
        self.branches = nn.ModuleList(nn.Conv2d(16, 4, 3, padding=rate, dilation=rate) for rate in (1, 2, 3))

    def forward(self, x):
        x = self.body(x)
        return F.interpolate(sum(branch(x) for branch in self.branches), size=(32, 32), mode="bilinear")


class Detector(nn.Module):
    """Each cell says whether it lies in the image's first box, and where that box is."""

    def __init__(self):
        super().__init__()
        self.body, self.head = nn.Sequential(block(3, 8, 2), block(8, 16, 2)), nn.Conv2d(16, 5, 3, padding=1)
        self.objectness, self.distance = nn.BCEWithLogitsLoss(), nn.SmoothL1Loss()

    def forward(self, images, targets=None):
        cells = self.head(self.body(torch.stack(images)))
        scores, boxes = cells[:, 0], torch.sigmoid(cells[:, 1:])
        if targets is None:
            return scores, boxes
        inside = torch.stack([each["masks"][0, ::4, ::4] for each in targets]).to(scores.dtype)
        wanted = torch.stack([each["boxes"][0] for each in targets]) / 32
        return {"objectness": self.objectness(scores, inside), "boxes": self.distance(boxes.mean((2, 3)), wanted)}


class Halve(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        return x.clone()

    @staticmethod
    def backward(ctx, gradient):
        return gradient / 2


class Machinery(nn.Module):
    """It uses what stands around the operators: initialisers, copies, hooks, grad modes and functions."""

    def __init__(self):
        super().__init__()
        self.stem, self.mix, self.head = block(3, 16, 2), nn.Conv2d(16, 16, 3, padding=1), nn.Linear(16, CLASSES)
        nn.init.kaiming_normal_(self.mix.weight)
        self.twin, self.squash = copy.deepcopy(self.mix), nn.Softsign()
        self.twin.register_forward_hook(lambda module, inputs, output: output / 2)

    def forward(self, x):
        x = self.stem(x)
        with torch.no_grad():
            gate = torch.sigmoid(x)
        x = self.squash(self.mix(x) * gate) + Halve.apply(self.twin(x))
        if x.requires_grad:
            x.register_hook(lambda gradient: gradient * 2)
        x = x.mean((2, 3))
        return self.head(F.dropout(x, 0.25, self.training) + F.dropout(x, 0.25, self.training))
