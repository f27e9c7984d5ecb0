"""One call: the clocks, both ends of the line, and the loop that joins them."""
