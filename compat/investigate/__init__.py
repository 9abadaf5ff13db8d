"""Experiments on the two sides. They return facts, and leave every verdict to the judge."""
