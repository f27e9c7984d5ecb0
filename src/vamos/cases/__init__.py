"""Scenarios from a spreadsheet of test cases, and the config keys that adjust a suite."""
