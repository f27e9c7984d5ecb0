"""Hosted speech-to-speech models: one file a protocol, over the parts that they share."""
