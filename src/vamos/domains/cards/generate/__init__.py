"""The seeded generator of the cards suite."""
