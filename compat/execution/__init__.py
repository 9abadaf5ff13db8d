"""Worker processes, and all that is asked of them: limits, the cache, replays, scheduling."""
