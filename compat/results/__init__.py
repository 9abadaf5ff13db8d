"""The stored results of a run, and what is derived from them. Starts no process."""
