"""A call's private world: its state, its tools, and the gateway that serves them."""
