"""From recordings to findings and verdicts. Pure: it starts no process and knows no framework."""
