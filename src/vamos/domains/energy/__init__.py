"""Billing calls to Laurel Valley Electric, a fictional Pennsylvania utility."""
