"""Questions put to another interpreter. Each file runs alone there and prints one `compat-answer` line."""
