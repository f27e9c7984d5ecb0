"""Drafts a scenario from a call, with its PII replaced by invented values."""
