"""Finds where PyTorch models do not train the same under `import oneflow as torch`."""
