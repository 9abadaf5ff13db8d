"""The times of a model's calls."""
