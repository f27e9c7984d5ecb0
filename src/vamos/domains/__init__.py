"""The businesses that agents are tested in: one package a domain, each with its policy."""
