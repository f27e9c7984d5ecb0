"""Agents derived from a solution for `vamos check`: wrong in one way, or right in another."""
