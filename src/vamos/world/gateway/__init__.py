"""Serves one call's world to an agent outside the harness."""
