"""Reads tau2-bench's result folders into a run folder, with no need of that package."""
