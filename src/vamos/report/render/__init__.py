"""Renderings of a report. Each one keeps what users, callers and agents wrote as plain text."""
