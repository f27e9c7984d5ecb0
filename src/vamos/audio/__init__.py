"""Frames, resampling, codecs, noise and channel effects."""
