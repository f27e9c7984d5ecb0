"""The agents under test, with one file or package for each type."""
