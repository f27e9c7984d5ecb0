"""The scripted caller's rules. The first that has something to say to a turn gives the reply."""
