"""The sixteen tools, by subject."""
