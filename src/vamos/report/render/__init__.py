"""The output formats of a report. Each escapes text from users, callers and agents."""
