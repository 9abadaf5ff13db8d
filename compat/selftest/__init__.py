"""Measures how often the verdicts are right, on faults that it plants in the candidate."""
