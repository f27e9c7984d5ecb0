"""Names the layer behind a failed call: from its record, and then from replays on easier lines."""
