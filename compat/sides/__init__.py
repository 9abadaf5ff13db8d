"""The two worker processes: starting them, asking them, and caching the reference's answers."""
