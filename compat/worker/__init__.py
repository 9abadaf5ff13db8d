"""All that runs inside a framework. Needs only NumPy and the standard library, and nothing of the harness."""
