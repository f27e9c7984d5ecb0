"""Everything that a caller may ask, with its conditions and its solution, by subject."""
