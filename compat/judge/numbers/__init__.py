"""Whether the numbers of two recordings agree."""
