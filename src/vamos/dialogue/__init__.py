"""The rule-based dialogue engine with which each domain writes its reference dialogue."""
