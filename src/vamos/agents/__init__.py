"""The agents under test: one file or package for each wire or stack."""
