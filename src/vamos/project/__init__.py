"""Sets up a project: the example shop, or one around an agent's own files."""
