"""Questions put to the agent's audio itself: does it hold these words, and is it its text?"""
