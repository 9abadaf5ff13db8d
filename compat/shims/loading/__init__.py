"""What lets code that was written for PyTorch import on another framework."""
