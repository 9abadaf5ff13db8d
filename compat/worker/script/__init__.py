"""Runs a user's training script as `__main__`, and observes it."""
