"""The businesses in which agents are tested, with one package for each domain."""
