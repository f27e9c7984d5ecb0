"""The built-in kinds of condition, one to a file. `plugins.CONDITIONS` lists them."""
