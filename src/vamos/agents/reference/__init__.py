"""The reference agent's rules stand in for a chat model, so that a run needs no key."""
