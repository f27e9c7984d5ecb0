"""`vamos check`: proves that a suite passes right agents and fails wrong ones."""
