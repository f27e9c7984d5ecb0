"""Statistics over runs, comparisons, the gate, and their output formats."""
