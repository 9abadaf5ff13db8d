"""Small programs that use a job's machinery: the probes, and what a script did with its optimizers."""
