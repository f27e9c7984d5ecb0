"""Hosted speech-to-speech models, with one file for each protocol and some shared parts."""
