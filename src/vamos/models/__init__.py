"""Chat, speech recognition, speech synthesis and voice detection, behind small protocols."""
