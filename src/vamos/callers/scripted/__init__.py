"""The scripted caller, which needs no language model."""
