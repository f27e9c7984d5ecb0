"""Domains that are declared in a `domain.yaml` rather than written as a Python package."""
