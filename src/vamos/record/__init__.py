"""A call's events and result, and the run folder that stores them."""
