"""A person's review of a run: what to look at, the decisions, and their export as labels."""
