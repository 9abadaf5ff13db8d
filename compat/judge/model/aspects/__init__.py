"""The aspects that need evidence beyond the two recordings of the training."""
