"""Makes the name of every framework mean this worker's own, and lets the worker see each call into it."""
