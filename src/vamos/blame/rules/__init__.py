"""Clues in a failed call, one file for each layer of a voice agent."""
