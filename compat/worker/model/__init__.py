"""Builds, evaluates and trains one model on this worker's framework."""
