"""The search that cuts a model's source down to what its fault needs."""
