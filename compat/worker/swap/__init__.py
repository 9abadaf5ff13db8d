"""Makes `torch` and `oneflow` both mean this worker's framework, and lets the worker see each call into it."""
