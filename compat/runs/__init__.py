"""Many jobs, here or on a cluster, into one folder of results."""
