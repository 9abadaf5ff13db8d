"""The experiments that the judge can ask for."""
