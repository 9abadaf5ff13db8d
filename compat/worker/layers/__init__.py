"""Each call of a model passes through a chain of these on its way into the framework."""
