"""One call on both sides: its replay, its triggers and its least form."""
