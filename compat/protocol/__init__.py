"""All that crosses between the harness and a worker. Needs only NumPy and the standard library."""
