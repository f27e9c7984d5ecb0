"""An example vamos plug-in. Each module adds one part, named in pyproject.toml."""
