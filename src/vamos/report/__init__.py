"""From results to decisions: statistics over runs, comparisons, the gate, and their renderings."""
