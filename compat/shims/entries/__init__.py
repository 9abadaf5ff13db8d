"""The entries of the table, by subject. Importing one needs no framework."""
