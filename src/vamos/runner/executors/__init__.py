"""Where calls run: on this machine's worker processes, or on a cluster."""
