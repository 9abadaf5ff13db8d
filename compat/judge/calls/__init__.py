"""What the replays of single calls show, and the operators' rows."""
