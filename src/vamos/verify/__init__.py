"""Checks a submitted run against itself and the built-in benchmark, running nothing of its own."""
