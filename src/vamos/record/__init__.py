"""What a call leaves behind (its events and its result), and the run folder that holds them."""
