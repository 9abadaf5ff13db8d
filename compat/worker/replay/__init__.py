"""Runs one call alone. A replay and its reproducer are the same lines of Python."""
