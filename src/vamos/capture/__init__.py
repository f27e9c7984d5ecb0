"""Drafts a scenario from a call, with stand-ins for whatever identifies a person."""
