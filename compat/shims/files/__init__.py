"""Reads and writes the files of `torch.save` and of safetensors, without PyTorch."""
