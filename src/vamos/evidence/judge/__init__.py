"""The LLM judge, which configs call the `verifier`."""
