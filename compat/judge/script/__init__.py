"""The rules for a whole training script."""
